"""Pages to a PDF: reportlab draws them, and pypdf adds forms and records."""
