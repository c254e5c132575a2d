"""The board and the tray, and the gestures that make moves on them."""
