"""The menus: home, the library, the daily calendar, the gallery, help and settings."""
