"""The speech and sound layer: announcer, voices, mixer and outputs. It knows no game.

Nothing here is offered to other programs yet: every submodule is internal.
"""

__all__: list[str] = []
