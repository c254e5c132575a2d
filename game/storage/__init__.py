"""What is kept on the disk: the player's files, the catalog of levels and the error log."""
