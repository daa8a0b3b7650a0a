"""Bytes to plain records that remember their place."""
