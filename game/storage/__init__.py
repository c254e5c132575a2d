"""What outlasts a sitting: versioned files, the levels, and the log."""
