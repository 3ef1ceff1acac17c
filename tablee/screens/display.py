"""The settings of the window, in a menu and on keys."""

from typing import TYPE_CHECKING

from tablee.commands import Command
from tablee.screens.menu import Entry

if TYPE_CHECKING:
    from tablee.app import App


def display_entries(app: "App") -> list[Entry]:
    return []


def display_commands(app: "App") -> list[Command]:
    return []
