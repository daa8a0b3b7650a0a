"""The simulator: a referee who keeps the secrets, and players who are told only their own."""
