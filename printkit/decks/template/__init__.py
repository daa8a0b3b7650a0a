"""A template's YAML, compiled to blocks."""
