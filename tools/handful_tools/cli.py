"""The `handful` command."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from handful import VERSION
from handful_tools import additions, commands, device, errors, faults
from handful_tools.errors import UserError, warn

_NOTHING_TO_ADD = ("deck", "new", "uninstall")
_ADD_HELP = "add a game's folder, an example's name, a board's file or a deck's table; repeatable"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="handful", description="Card games for a CircuitPython handheld.")
    parser.add_argument("--version", action="version", version=f"handful {VERSION}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        about = module.__doc__ or ""
        subparser = subparsers.add_parser(found.name, help=about.split("\n")[0], description=about)
        module.configure(subparser)
        if found.name not in _NOTHING_TO_ADD:
            subparser.add_argument("--add", action="append", metavar="PATH", help=_ADD_HELP)
        subparser.set_defaults(run=module.run, add=[])
    return parser


def _run(args: argparse.Namespace) -> int:
    """Run the subcommand. An exception in a game's own code is reported in one line."""
    with device.adding(additions.checked(args.add)):
        try:
            return args.run(args)
        except UserError as error:
            fault = error.__context__ and faults.in_a_game(error.__context__, expected=True)
            raise UserError(fault) if fault else error
        except Exception as error:
            if fault := faults.in_a_game(error):
                raise UserError(fault)
            raise


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any console can then show any name
    try:
        status = _run(_parser().parse_args(argv))
        print(end="", flush=True)
        return status
    except UserError as error:
        for line in errors.lines(error):
            warn(line)
    except BrokenPipeError:  # as after `| head`
        return 141
    except OSError as error:
        warn(f"cannot use {error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    finally:
        try:
            print(end="", flush=True)
        except OSError:  # Python would try again as it exits, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 2
