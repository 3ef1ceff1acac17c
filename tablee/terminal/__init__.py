"""Playing by typed lines, with no window or sound: the same screens, read instead of heard."""
