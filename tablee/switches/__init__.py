"""Playing with one or two switches: what each screen offers, and the scan that speaks it."""
