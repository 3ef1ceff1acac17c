"""Bots against bots, for measuring them."""
