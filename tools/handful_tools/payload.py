"""The files that go onto a badge: Handful's own, and the Adafruit modules that they import."""

import ast
import functools
import re
import subprocess
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from handful_tools import device
from handful_tools.errors import UserError
from handful_tools.squeeze import STUB, squeeze
from handful_tools.squeeze.boundary import kept_names

# The firmware runs these by name, so they are never compiled.
ENTRY_POINTS = ("safemode.py", "boot.py", "code.py")
_FOLDERS = ("lib/handful", "games", "assets/bitmaps")
_LEFT_OUT = ("__pycache__", "desktop")  # a game keeps its build scripts in desktop/
_LICENCES = "lib/handful/licences"
_LIBRARY = "adafruit_"
# Line numbers cost heap. A fault in these shows again, in full, from the game's exported record.
_REPLAYABLE = re.compile(r"games\.\w+\.(rules|bots)")
# All that tells CircuitPython's compiled modules from MicroPython's, which start with M.
_CIRCUITPYTHON_MAGIC = b"C"
_HEADER_BYTES = 7  # before the name of a small module's source


def build(compiled: bool = True, root: Path = device.ROOT) -> dict[str, bytes]:
    """Every file by its path on the drive, such as "lib/handful/page.mpy"."""
    files = dict(_own_files(root))
    users = [
        data for path, data in files.items() if path.endswith(".py") and _LIBRARY.encode() in data
    ]
    files |= _library_files(frozenset(name for source in users for name in imports(source)))
    files[f"{_LICENCES}/handful.txt"] = (root / "LICENSE").read_bytes()
    if compiled:
        sources = [path for path in files if path.endswith(".py")]
        files |= _compiled(frozenset((path, files[path]) for path in sources))
        for path in set(sources) - set(ENTRY_POINTS):
            del files[path]
    return dict(sorted(files.items()))


def is_stub(compiled: bytes) -> bool:
    """Whether a module has been folded into another, and only passes its names on."""
    return compiled[_HEADER_BYTES:].startswith(STUB.encode())


def module_name(path: str) -> str:
    """The dotted name under which a source file on the drive is imported."""
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


@functools.cache
def _compiled(sources: frozenset[tuple[str, bytes]]) -> dict[str, bytes]:
    """Handful's own modules are squeezed first. The libraries stay as they are."""
    files = dict(sources)
    paths = {module_name(path): path for path in sorted(files) if path not in ENTRY_POINTS}
    own = {name: files[path] for name, path in paths.items() if path.startswith(_FOLDERS)}
    # The heap keeps a source's name for ever; with no ending, it is the module's own.
    modules = {name: (name.split(".")[-1], files[paths[name]]) for name in paths.keys() - own}
    try:
        modules |= squeeze(own, kept_names(files, {paths[name] for name in own}))
    except SyntaxError as error:
        raise UserError(f"{paths[str(error.filename)]} does not compile: {error}")
    compiled = {}
    for name, (called, source) in modules.items():
        if paths[name].endswith("__init__.py") and "." in name and not source.strip():
            continue  # its path would be one more name; only a top folder can be hidden without it
        try:
            module = compile_module(source, called, lines=not _REPLAYABLE.match(name))
            compiled[paths[name].removesuffix(".py") + ".mpy"] = module
        except SyntaxError as error:
            raise UserError(f"{paths[name]} does not compile: {error}")
    return compiled


@functools.cache
def compile_module(source: bytes, name: str, lines: bool = True) -> bytes:
    """Compile for CircuitPython 9 and 10. Tracebacks will call the source `name`."""
    import mpy_cross

    arguments = ("-O0" if lines else "-O3", "-o", "out.mpy", name)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(source)
        try:
            compiler = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE)
        except OSError as error:
            raise UserError(f"mpy-cross does not run here ({error.strerror}); try --source")
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise SyntaxError(" ".join(complaint.split()))
        return _CIRCUITPYTHON_MAGIC + Path(folder, "out.mpy").read_bytes()[1:]


def _own_files(root: Path) -> Iterator[tuple[str, bytes]]:
    paths = [root / name for name in ENTRY_POINTS]
    for folder in _FOLDERS:
        paths += (root / folder).rglob("*")
    for path in paths:
        inside = path.relative_to(root)
        left_out = any(part.startswith(".") or part in _LEFT_OUT for part in inside.parts)
        if path.is_file() and not left_out:
            yield inside.as_posix(), path.read_bytes()


@functools.cache
def _library_files(imported: frozenset[str]) -> dict[str, bytes]:
    """Adafruit's among these modules, all that they import in turn, and their licences."""
    files: dict[str, bytes] = {}
    wanted = list(imported)
    while wanted:
        module = wanted.pop()
        package = module.partition(".")[0]
        if not package.startswith(_LIBRARY):
            continue
        distribution = _distribution(package)
        stem = module.replace(".", "/")
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            path = Path(str(distribution.locate_file(name)))
            if path.is_file() and f"lib/{name}" not in files:
                files[f"lib/{name}"] = source = path.read_bytes()
                files[f"{_LICENCES}/{package}.txt"] = _licence(distribution)
                wanted += [module.rpartition(".")[0], *imports(source)]
    return files


def imports(source: bytes) -> Iterator[str]:
    """Every dotted name that a module's import statements could load."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _distribution(package: str) -> metadata.Distribution:
    name = package.replace(_LIBRARY, "adafruit_circuitpython_", 1).replace("_", "-")
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise UserError(f"the badge's code imports {package}: pip install {name}")


def _licence(distribution: metadata.Distribution) -> bytes:
    return next(file for file in distribution.files or () if file.name == "LICENSE").read_binary()
