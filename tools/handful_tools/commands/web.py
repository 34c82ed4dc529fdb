"""Write a web app in which the badge runs in a browser.

OUT/index.html opens by itself, from a disk. With the whole folder on a web server, a phone can
install it and play with no network.
"""

import argparse
from pathlib import Path

from handful_tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT/", type=Path, help="the folder to write into")


def run(args: argparse.Namespace) -> int:
    from handful_tools.web import site

    page: Path = args.out / site.PAGE
    try:
        if page.exists() and site.TITLE not in page.read_bytes():
            raise UserError(f"{page} is another page; name another folder")
        files = site.build()
        args.out.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            unfinished = args.out / "handful.new"  # so that a server never sends half a file
            unfinished.write_bytes(data)
            unfinished.replace(args.out / name)
    except OSError as error:
        raise UserError(f"cannot write {page}: {error.strerror}")
    print(f"Wrote {page}. Open it in a browser, or put its folder on any web server.")
    return 0
