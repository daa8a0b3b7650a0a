"""What a table's columns mean, and each card's values."""
