"""What any screen is made of: the canvas, text, icons, scrolling and the theme."""
