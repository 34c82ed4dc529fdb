"""Puts the site together.

index.html holds the whole badge, so that it also opens alone, from a disk. The other files let a
browser install it and open it with no network.
"""

import base64
import hashlib
import html
import json
from pathlib import Path
from string import Template
from typing import Any

from handful import icons, theme
from handful.saving.pages import PATH
from handful_tools import payload
from handful_tools.errors import warn
from handful_tools.sim.boards import BOARDS, BUTTONS
from handful_tools.sim.build import FIRMWARE, STAND_INS
from handful_tools.vm import setup
from handful_tools.web import icon, spoken

PAGE = "index.html"
TITLE = b"<title>Handful</title>"
# The other names start with ours, so that they replace nothing of a site that shares the folder.
_MANIFEST = "handful.webmanifest"
_WORKER = "handful-worker.js"
_ICONS = {size: f"handful-{size}.png" for size in (192, 512)}

_HERE = Path(__file__).parent
_SCRIPTS = (
    *("badge", "display", "reader", "speech", "speaker", "buttons"),
    *("names", "saves", "transfer", "app", "main"),
)
_SIMULATOR = "simulator"  # the folder on the VM for what a real badge has in its firmware
_MICROPYTHON_MAGIC = b"M"
_TABLE_COLOUR = f"#{theme.RGB[theme.SHADE]:06x}"
_VM_COPYRIGHT = (
    "MicroPython, built with Emscripten. Both are under the MIT licence above.\n"
    "Copyright (c) 2013-2026 Damien P. George and the MicroPython contributors\n"
    "Copyright (c) 2010-2014 Emscripten authors\n"
)


def build() -> dict[str, bytes]:
    """Every file by its name. The worker is last, for browsers take its change as a release."""
    files = {name: icon.png(size) for size, name in _ICONS.items()}
    files[_MANIFEST] = _manifest()
    files[PAGE] = _page().encode()
    release = _digest(b"".join(files.values()) + _read("worker.js").encode())
    files[PAGE] = files[PAGE].replace(TITLE, TITLE + f"\n<!-- release {release} -->".encode(), 1)
    files[_WORKER] = (
        f"const RELEASE = {json.dumps(release)};\nconst FILES = {json.dumps(list(files))};\n\n"
        + _read("worker.js")
    ).encode()
    return files


def _page() -> str:
    vm = setup.wasm_folder()
    files = payload.build(warn=warn)
    notices = [data for path, data in files.items() if "/licences/" in path]
    parts = {
        "wasm": _base64((vm / "micropython.wasm").read_bytes()),
        "files": {path: _base64(data) for path, data in _for_the_vm(files).items()},
        "simulator": f"/{_SIMULATOR}",
        "standIns": " ".join(name for name in STAND_INS if name not in BOARDS["pybadge"]["lacks"]),
        "model": BOARDS["pybadge"],
        "buttons": BUTTONS,
        "saveFile": PATH,
        "app": {"manifest": _MANIFEST, "worker": _WORKER, "icon": _ICONS[192]},
        "spoken": {
            "letters": spoken.letters(),
            "sheets": spoken.sheets(files),
            "pointer": ord(icons.POINTER),
            "cursorColour": theme.RGB[theme.GOLD],
        },
    }
    loader = (vm / "micropython.mjs").read_text(encoding="utf-8")
    scripts = "\n".join(_read(f"{name}.js") for name in _SCRIPTS)
    licences = b"\n".join([*notices, _VM_COPYRIGHT.encode()]).decode(errors="replace")
    return Template(_read(PAGE)).substitute(
        colour=_TABLE_COLOUR,
        favicon=_base64(icon.png(48)),
        style=_read("style.css"),
        licences=html.escape(licences),
        parts=_json_for_html(parts),
        loader=loader,
        scripts=scripts,
        hashes=" ".join(f"'sha256-{_digest(each.encode())}'" for each in (loader, scripts)),
    )


def _manifest() -> bytes:
    manifest = {
        "name": "Handful",
        "description": "Card games to pass round the table",
        "start_url": PAGE,  # not every host serves it for the folder's own address
        "scope": "./",
        "display": "standalone",
        "background_color": _TABLE_COLOUR,
        "theme_color": _TABLE_COLOUR,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in _ICONS.items()
        ],
    }
    return json.dumps(manifest, indent=1).encode()


def _for_the_vm(files: dict[str, bytes]) -> dict[str, bytes]:
    files = {
        path: _MICROPYTHON_MAGIC + data[1:] if path.endswith(".mpy") else data
        for path, data in files.items()
    }
    for name in ("host.py", "savefile.py"):
        files[f"{_SIMULATOR}/{name}"] = (_HERE / name).read_bytes()
    for path in sorted(FIRMWARE.glob("*.py")):
        files[f"{_SIMULATOR}/firmware/{path.name}"] = path.read_bytes()
    return files


def _json_for_html(value: Any) -> str:
    """Inside a script element, only a "<" can begin anything that HTML acts on."""
    return json.dumps(value).replace("<", "\\u003c")


def _read(name: str) -> str:
    return (_HERE / "page" / name).read_text(encoding="utf-8")


def _digest(data: bytes) -> str:
    return _base64(hashlib.sha256(data).digest())


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
