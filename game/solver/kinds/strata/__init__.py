"""The solver for strata: a strip that is tiled with one band of copies for each letter."""
