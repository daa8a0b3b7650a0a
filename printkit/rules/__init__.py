"""Each game's models, validation, odds and random generation. Knows nothing of pages."""
