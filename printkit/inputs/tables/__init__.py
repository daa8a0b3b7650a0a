"""CSV, XLSX and ODS files as rows."""
