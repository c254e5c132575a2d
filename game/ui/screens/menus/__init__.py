"""The menus: home, the level browser, the daily calendar, the gallery, help and settings."""
