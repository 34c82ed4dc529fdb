"""The one kind of failure that is the user's to mend."""


class UserError(Exception):
    """Its message becomes one line on stderr, and the exit status is 2."""
