"""One run: gather the pieces and every problem, then write everything or nothing."""
