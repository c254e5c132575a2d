"""Packings and colourings."""
