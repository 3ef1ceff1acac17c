"""A game in progress: its seats, turns and undo, its history, and the finger that explores it."""
