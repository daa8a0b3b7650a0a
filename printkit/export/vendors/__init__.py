"""What each vendor takes, in a folder of its own."""
