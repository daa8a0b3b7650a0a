"""The built-in games on paper: one package a game, one module a part."""
