"""Styled text to words, words to lines, and lines to text runs."""
