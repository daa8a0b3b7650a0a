"""Anyone's deck: a table and a template to pieces."""
