"""Write a web page on which the badge runs in a browser.

It is one file, OUT/index.html, which makes no requests. Open it, or put it on any web server.
"""

import argparse
from pathlib import Path

from handful_tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT/", type=Path, help="the folder to write into")


def run(args: argparse.Namespace) -> int:
    from handful_tools.web import site

    page: Path = args.out / "index.html"
    try:
        if page.exists() and b"<title>Handful</title>" not in page.read_bytes():
            raise UserError(f"{page} is another page; name another folder")
        text = site.build()
        page.parent.mkdir(parents=True, exist_ok=True)
        page.with_suffix(".new").write_text(text, encoding="utf-8")
        page.with_suffix(".new").replace(page)
    except OSError as error:
        raise UserError(f"cannot write {page}: {error.strerror}")
    print(f"Wrote {page}. Open it in a browser, or put it on any web server.")
    return 0
