"""The process in which the solver works for the window, and what it can be asked."""
