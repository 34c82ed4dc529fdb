"""A benchmark: WebAssembly's memory while one tab of Chromium plays ten whole games.

The robot plays each game on the desktop, and the page is then given the same presses. The exit
status is 1 if the goal is missed.
"""

import itertools
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from handful_tools import cli, device

GAMES = 10
GOAL_MB = 64
LEVELS = ("human", "human", "normal", "hard")


def main():
    device.expose()
    from handful.shell import loader
    from support import web

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if cli.main(["web", folder]) or not web.chromium():
            sys.exit("This needs the page to be built, and chromium on the PATH.")
        context = playwright.chromium.launch(**web.chromium()).new_context()
        context.add_init_script(web.SEEDED)
        web.stop_the_clock(context)
        twins = web.Twins(context, Path(folder, "index.html").as_uri(), Path(folder, "badge"))
        for game in itertools.islice(itertools.cycle(device.game_names()), GAMES):
            twins.robot.set_table(game, LEVELS, loader.about(game).PRESETS[0][1])
            twins.robot.play_to_end()
            moves = twins.robot.session.match.moves_made
            twins.follow()
            twins.robot.leave()
            twins.follow()
            megabytes = twins.page.evaluate(web.WASM_BYTES) / (1 << 20)
            print(f"{game:12} {moves:4} moves {megabytes:6.1f} MB", flush=True)
    print(f"The goal is {GOAL_MB} MB or less.")
    return int(megabytes > GOAL_MB)


if __name__ == "__main__":
    sys.exit(main())
