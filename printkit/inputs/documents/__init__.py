"""YAML and JSON files as records."""
