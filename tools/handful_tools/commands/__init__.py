"""One module a subcommand.

Its docstring is its help. `configure(parser)` adds its arguments, and `run(args)` returns the
exit status. Every module here is imported for every command, so heavy imports go inside `run`.
"""
