"""The files that go onto a badge: Handful's own, and the Adafruit modules that they import."""

import ast
import functools
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from importlib import metadata
from pathlib import Path

from handful_tools import device
from handful_tools.errors import UserError

ENTRY_POINTS = device.ENTRY_POINTS  # never compiled
LICENCES = "lib/handful/licences"
ADDED = "lib/handful/added.txt"  # lists what `--add` brought, so that updates keep it
_LIBRARY = "adafruit_"
# CircuitPython's compiled modules differ from MicroPython's only in their first byte.
_CIRCUITPYTHON_MAGIC = b"C"


def build(
    compiled: bool = True, root: Path = device.ROOT, warn: Callable[[str], None] | None = None
) -> dict[str, bytes]:
    """Every file by its path on the drive, such as "lib/handful/page.mpy".

    A game of the checkout that cannot go on the badge is an error; with `warn`, it is left out.
    """
    sources = device.own_files(root) | device.added_files()
    parts: dict[str, dict[str, bytes]] = {}
    for path, data in sources.items():
        game = re.match(r"games/[^/]+(?=/)", path)
        parts.setdefault(game[0] if game else "", {})[path] = data
    files = {f"{LICENCES}/handful.txt": (root / "LICENSE").read_bytes()}
    for place, part in parts.items():
        try:
            files |= _for_drive(part, compiled)
        except UserError as error:
            if not warn or not place or place in device.added():
                raise
            warn(f"{place} is left out: {error}")
    if device.added():
        files[ADDED] = "".join(f"{each.removesuffix('.py')}\n" for each in device.added()).encode()
    return dict(sorted(files.items()))


def _for_drive(sources: dict[str, bytes], compiled: bool) -> dict[str, bytes]:
    """These files and the libraries that they import, as they go on the drive."""
    files = sources | libraries(sources)
    if compiled:
        for path in [path for path in files if path.endswith(".py") and path not in ENTRY_POINTS]:
            files[path.removesuffix(".py") + ".mpy"] = compile_module(files.pop(path), path)
    return files


def libraries(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The Adafruit modules that these files need, and their licences."""
    imported: set[str] = set()
    for path, data in sources.items():
        if path.endswith(".py") and _LIBRARY.encode() in data:
            try:
                imported.update(imports(data))
            except SyntaxError as error:
                raise UserError(f"{path}, line {error.lineno}: {error.msg}")
    return _library_files(frozenset(imported))


def module_name(path: str) -> str:
    """The dotted name under which a source file on the drive is imported."""
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


@functools.cache
def compile_module(source: bytes, path: str) -> bytes:
    """Compile for CircuitPython 9 to 11, with asserts and line numbers.

    The file name stored for tracebacks is the path by which the firmware imports the module. The
    firmware interns that path anyway; a different name for each module would cost 4 KB of heap.
    """
    import mpy_cross

    name = re.sub("^lib/", "/lib/", path).removesuffix(".py") + ".mpy"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, path).write_bytes(source)
        try:
            flags = ("-o", "out.mpy", "-s", name)
            compiler = mpy_cross.run(*flags, path, cwd=folder, stderr=subprocess.PIPE)
        except OSError as error:
            raise UserError(f"mpy-cross does not run here ({error.strerror}); try --source")
        complaint = " ".join(compiler.communicate()[1].decode(errors="replace").split())
        if compiler.returncode:
            said = re.sub(r'^Traceback.*File ".*?"', "", complaint)
            raise UserError(f"{path} does not compile for the badge{said}")
        return _CIRCUITPYTHON_MAGIC + Path(folder, "out.mpy").read_bytes()[1:]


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
                files[f"{LICENCES}/{package}.txt"] = _licence(distribution)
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
