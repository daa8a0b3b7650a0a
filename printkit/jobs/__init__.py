"""What the commands do, as functions. `import printkit` offers the public ones."""
