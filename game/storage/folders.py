"""Where a player's files go."""

import os
from pathlib import Path

HOME_VARIABLE = "PENTOMINO_HOME"


def user_folders() -> tuple[Path, Path]:
    """Where settings go, and where the rest goes."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home), Path(home)
    from platformdirs import PlatformDirs

    folders = PlatformDirs("pentomino", appauthor=False)
    return folders.user_config_path, folders.user_data_path


def export_folder(pictures: bool) -> Path:
    """The user's pictures, or documents."""
    from platformdirs import user_documents_path, user_pictures_path

    if home := os.environ.get(HOME_VARIABLE):
        return Path(home) / ("pictures" if pictures else "documents")
    return user_pictures_path() if pictures else user_documents_path()
