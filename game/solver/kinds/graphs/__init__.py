"""Covers of graphs: the smallest, and large irreducible ones."""
