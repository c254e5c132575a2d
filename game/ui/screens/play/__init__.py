"""The one play screen, and the panels that speak for a solo game and for a duel."""
