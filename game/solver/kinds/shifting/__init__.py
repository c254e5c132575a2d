"""Morphs and knights."""
