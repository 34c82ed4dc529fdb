"""Says in one line where a game's own code went wrong."""

import re
import traceback
from pathlib import Path

from handful_tools import device

_CALL = re.compile(r'File "(.+)", line (\d+)(?:, in (.+))?')
_LOADING = ("", "<module>")  # a SyntaxError names no function


def in_a_game(error: BaseException, expected: bool = False) -> str:
    """The file, line and cause, if a game could not be loaded or an added one raised; else "".

    Pass `expected` for an error that a correct game may raise, such as its refusal of an option.
    That counts as a fault only if it came while the game was loading.
    """
    folders = device.game_folders()
    said = f"{type(error).__name__}: {getattr(error, 'msg', None) or error}"
    trace = "".join(traceback.format_exception(error))  # only the text has a worker's calls
    calls = [
        (folder, Path(file), line, function)
        for file, line, function in _CALL.findall(trace)
        for folder in folders.values()
        if Path(file).is_relative_to(folder)
    ]
    if calls:
        folder, file, line, _ = calls[-1]
        loading = any(call[-1] in _LOADING for call in calls)
        if loading or (folder in device.added().values() and not expected):
            return f"{_short(file)}, line {line}: {said}"
    lacking = re.search(r"'games\.(\w+)\.([\w.]+)'", said)
    if isinstance(error, AttributeError | ImportError) and lacking and lacking[1] in folders:
        return f"{_short(folders[lacking[1]].joinpath(*lacking[2].split('.')))}.py: {said}"
    return ""


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
