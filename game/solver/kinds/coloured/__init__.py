"""The solver for packings and colourings, in which the player gives each piece a colour."""
