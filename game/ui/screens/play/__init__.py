"""The play screen, and its panels for a solo game, a duel and a retried move."""
