"""Each level is a module with a class named Bot. tactics.py has the play that they share."""
