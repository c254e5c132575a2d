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


def pictures_folder() -> Path:
    from platformdirs import user_pictures_path

    home = os.environ.get(HOME_VARIABLE)
    return Path(home) / "pictures" if home else user_pictures_path()
