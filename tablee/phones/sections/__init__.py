"""What a page shows, as data: headings, lines and controls, all worded here."""
