"""Prints the record of a game between bots."""

import json

from . import host


def start(name: str, options: str, seed: str, *levels: str) -> bool:
    record = host.autoplay().play(name, len(levels), json.loads(options), int(seed), list(levels))
    print(json.dumps(record))
    return False
