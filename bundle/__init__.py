"""Building the game as a folder that needs no Python; see docs/releasing.md."""
