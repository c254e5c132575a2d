"""The system’s window: opening it, placing it, and taking its events."""
