"""One module a level, each with a class named Bot, and what they share."""
