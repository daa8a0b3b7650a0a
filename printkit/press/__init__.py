"""Pieces to sheets: stock sizes, preflight, low ink, imposition and marks."""
