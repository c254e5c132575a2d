"""The screens on which players are chosen, added and compared."""
