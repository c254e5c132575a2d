"""Covers: the smallest, and large irreducible ones."""
