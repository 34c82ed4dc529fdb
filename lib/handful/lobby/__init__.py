"""The first program: the menus, which end by choosing what to play."""
