"""Tilings: finding, counting, hints, and rating and making levels."""
