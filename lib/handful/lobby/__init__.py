"""The menus before a game. In memory only between games."""
