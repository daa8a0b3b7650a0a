"""Frames to bytes: PDF, forms, PNG and vendor folders, and writing them safely."""
