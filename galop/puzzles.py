"""A game's puzzles."""
