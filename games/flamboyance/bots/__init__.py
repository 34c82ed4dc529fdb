"""One module a level, each with a class named Bot."""
