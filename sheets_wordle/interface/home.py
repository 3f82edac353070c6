"""Where this computer keeps the configuration, the store and the saved sign-in."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

_APP = "sheets-wordle"


@dataclass(frozen=True)
class Home:
    config: Path  # A file, which need not exist.
    data: Path  # A folder. It holds answers and tokens: whoever creates it uses mode 0700.

    @property
    def token(self) -> Path:
        return self.data / "token.json"

    @property
    def demo(self) -> Path:
        return self.data / "demo"


def find_home() -> Home:
    """The folder in SHEETS_WORDLE_HOME, or the platform's own folders. It creates nothing.

    SHEETS_WORDLE_CONFIG moves the configuration alone.
    """
    platform = platformdirs.PlatformDirs(_APP, appauthor=False)
    folder = _path_in("SHEETS_WORDLE_HOME")
    usual_config = (folder or platform.user_config_path) / "config.toml"
    return Home(
        config=_path_in("SHEETS_WORDLE_CONFIG") or usual_config,
        data=folder or platform.user_data_path,
    )


def _path_in(variable: str) -> Path | None:
    if value := os.environ.get(variable):
        return Path(value).expanduser().absolute()
    return None
