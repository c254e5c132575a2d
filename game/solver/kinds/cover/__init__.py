"""The solver for common covers: one shape in which each piece of a set can lie."""
