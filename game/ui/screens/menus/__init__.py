"""The screens that lead to games."""
