"""Every place where the player can be: menus, fields and the game itself."""
