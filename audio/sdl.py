"""Calls into SDL that pygame does not offer. Everything works without them, only worse."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from types import ModuleType


@cache
def function(module: ModuleType, library: str, name: str) -> Callable[..., int] | None:
    """From the very copy of the library that this module of pygame has loaded, or else None."""
    try:
        # Windows finds a loaded library by its name; other systems, through the module using it.
        loaded = ctypes.CDLL(f"{library}.dll" if sys.platform == "win32" else module.__file__)
        return loaded[name]
    except (OSError, AttributeError):
        return None
