"""The commands. Each has a main(), and what only it needs."""
