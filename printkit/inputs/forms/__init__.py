"""Filled PDFs as records."""
