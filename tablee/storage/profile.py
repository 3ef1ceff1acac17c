"""Settings and saves belong to a profile, even while there is only one."""

from pathlib import Path

from tablee.language import system_language
from tablee.storage.database import Database
from tablee.storage.progress import Progress
from tablee.storage.saves import Saves
from tablee.storage.settings import LANGUAGE, Settings


class Profile:
    def __init__(self, home: Path, name: str = "default") -> None:
        self.home = home
        #: Shared by all profiles: what can be made again, and natural voices.
        self.cache, self.models = home / "cache", home / "voices"
        folder = home / "profiles" / name
        self.settings = Settings(folder / "settings.json")
        self.saves = Saves(folder)
        self.database = Database(home / "tablee.db")
        self.progress = Progress(self.database, name)

    def language(self) -> str:
        return str(self.settings[LANGUAGE]) or system_language()
