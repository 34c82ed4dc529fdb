"""The second program: one game, with one badge passed round the table."""
