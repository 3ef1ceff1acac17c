"""The coach at the table: hints, the guard and the review."""
