"""Playing without a window: solo games, duels, the workshop, and the player's saved profile."""
