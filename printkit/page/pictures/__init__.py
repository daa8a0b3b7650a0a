"""Bundled art and users' pictures, as bitmaps or SVG."""
