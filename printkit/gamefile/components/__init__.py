"""The entries under `components`: each kind's keys, and how its pieces are made."""
