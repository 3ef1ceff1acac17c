"""The teacher's kit: classes, assignments, reports and the screens that lead to them."""
