"""The folders in which a player's files go."""

import os
from pathlib import Path

HOME_VARIABLE = "PENTOMINO_HOME"
"""The environment variable that names one folder to use in place of all the platform's."""

PLAYERS_FOLDER = "players"
"""The subfolder of the data folder that holds a folder for each player after the first."""


def user_folders() -> tuple[Path, Path]:
    """Return the folder for settings, and the folder for all other stored files."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home), Path(home)
    from platformdirs import PlatformDirs

    folders = PlatformDirs("pentomino", appauthor=False)
    return folders.user_config_path, folders.user_data_path


def export_folder(pictures: bool) -> Path:
    """Return the folder for exported pictures, or else that for exported documents."""
    from platformdirs import user_documents_path, user_pictures_path

    if home := os.environ.get(HOME_VARIABLE):
        return Path(home) / ("pictures" if pictures else "documents")
    return user_pictures_path() if pictures else user_documents_path()
