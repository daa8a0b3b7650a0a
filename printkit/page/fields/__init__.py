"""Places to write and tick, and filling them with answers."""
