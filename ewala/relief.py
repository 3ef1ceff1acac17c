"""A game's kit to print in relief."""
