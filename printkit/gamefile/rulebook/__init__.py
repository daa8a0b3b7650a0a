"""A Markdown file as pages, cards or a booklet, in the game's look."""
