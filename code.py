"""The badge starts here, into the menus or into one game."""

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def program(console: "Any") -> "Any":
    """Only the program that the console's plan calls for is ever loaded."""
    if console.plan:
        from handful.play import start as game

        return game.run(console)
    from handful.lobby import start as menus

    return menus.run(console)


if __name__ == "__main__":  # a computer may import this file by mistake for Python's own `code`
    try:
        print("Loading...")  # the firmware shows this on the display
        from handful.shell import memory

        memory.claim_heap()
        from handful.shell.console import Console

        console = Console(program)
        console.run()
    except Exception as error:
        try:
            from handful.shell.fault import halt

            halt(error)
        except Exception as second:  # this file is never compiled, so it has the last word
            told = "is incomplete, or is for other firmware: install again."
            if type(error) is MemoryError or type(second) is MemoryError:
                told = "has stopped.\n\nIt ran out of memory."
            print(error, "\n\nHandful", told)
        while True:  # if code.py ended, the firmware's own words would scroll ours away
            time.sleep(1)
