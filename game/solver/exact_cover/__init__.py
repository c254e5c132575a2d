"""Exact cover of cells by rows of a placement table: its searches, and their symmetry."""
