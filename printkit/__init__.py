"""printkit."""
