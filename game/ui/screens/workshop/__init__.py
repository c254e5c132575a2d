"""The workshop, where players make their own levels."""
