"""XLSX and ODS files as worksheets."""
