"""A game's exercises."""
