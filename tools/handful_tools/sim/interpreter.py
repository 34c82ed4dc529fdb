"""A private Python for one badge: its own modules, files and serial console, and no more
built in than the firmware has."""

import __future__

import builtins
import functools
import importlib
import io
import json
import traceback
from collections.abc import Sequence
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from handful_tools.sim import build

_PACKAGE = "firmware"


@functools.cache
def _compile(source: bytes, path: str, checked: bool = True) -> CodeType:
    never_evaluate = __future__.annotations.compiler_flag  # as the badge treats annotations
    return compile(
        source, path, "exec", never_evaluate, dont_inherit=True, optimize=int(not checked)
    )


@functools.cache
def _stand_in_code(name: str, checked: bool) -> CodeType:
    path = build.FIRMWARE / f"{name}.py"
    return _compile(path.read_bytes(), str(path), checked)


def _print_exception(error: BaseException, file: Any) -> None:
    """Write a traceback as the firmware does: with no source lines."""
    file.write("Traceback (most recent call last):\n")
    for frame, line in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        file.write(f'  File "{code.co_filename}", line {line}, in {code.co_name}\n')
    if isinstance(error, SyntaxError):
        file.write(f'  File "{error.filename}", line {error.lineno}\n')
    file.write(f"{type(error).__name__}: {error}\n")


class Firmware:
    """One badge's copy of the stand-ins, each made when first asked for."""

    def __init__(self, serial: io.StringIO, checked: bool = True) -> None:
        """Stand-ins that are not `checked` accept more than the firmware does, and are quicker."""
        self._checked = checked
        self._modules: dict[str, Any] = {}
        self._sys = SimpleNamespace(print_exception=_print_exception, stdout=serial)
        self._builtins = vars(builtins) | {"__import__": self._import}

    def __getattr__(self, name: str) -> Any:
        if name not in self._modules:
            module = self._modules[name] = ModuleType(f"{_PACKAGE}.{name}")
            vars(module)["__builtins__"] = self._builtins
            exec(_stand_in_code(name, self._checked), vars(module))
        return self._modules[name]

    def restart(self) -> None:
        """Free the pins and forget all but the hardware and its display, as between two runs."""
        lasting = ("hardware", "checks", "displayio", "busdisplay", "microcontroller", "board")
        self._modules = {name: each for name, each in self._modules.items() if name in lasting}
        self.hardware.claimed.clear()
        self.hardware.scanners.clear()
        if display := getattr(self.board, "DISPLAY", None):
            display.root_group = self.displayio.CIRCUITPYTHON_TERMINAL
            display.auto_refresh = True

    def _import(self, name: str, _globals: Any, _locals: Any, names: Any, level: int) -> Any:
        if level:
            return getattr(self, name) if name else self
        return self._sys if name == "sys" else importlib.import_module(name)


class Interpreter:
    """One run of boot.py, safemode.py or code.py."""

    def __init__(
        self,
        firmware: Firmware,
        serial: io.StringIO,
        version: Sequence[int],
        compiled: bool = False,
    ) -> None:
        self._suffix = ".mpy" if compiled else ".py"
        self.modules: dict[str, Any] = {}
        self._firmware = firmware
        self._drive = firmware.hardware.drive
        self._built_in: dict[str, Any] = {}
        self._builtins = {name: getattr(builtins, name) for name in build.BUILTINS} | {
            "__import__": self._import,
            "open": self._open,
            "print": functools.partial(print, file=serial),
        }
        self._own: dict[str, dict[str, Any]] = {
            "gc": {
                "collect": lambda: None,
                "disable": lambda: None,
                "enable": lambda: None,
                "mem_alloc": lambda: 0,
                "mem_free": lambda: 999_999,  # nothing here measures memory
            },
            "json": {"dumps": functools.partial(json.dumps, ensure_ascii=False)},
            "micropython": {"const": lambda value: value},
            "sys": {
                "implementation": SimpleNamespace(name="circuitpython", version=tuple(version)),
                "maxsize": 2**31 - 1,
                "modules": self.modules,
                "path": ["", "/", ".frozen", "/lib"],
                "platform": firmware.hardware.model["platform"],
                "stderr": serial,
                "stdout": serial,
            },
        }

    def run(self, path: str, scope: dict[str, Any]) -> None:
        """Run a file of the drive, with these globals."""
        with self._drive.open(path, "rb") as file:
            code = _compile(file.read(), path)
        scope["__builtins__"] = self._builtins
        exec(code, scope)

    def load(self, name: str) -> Any:
        """Import a module by its dotted name."""
        if name in self.modules:
            return self.modules[name]
        if name in build.MODULES:
            return self._standard(name)
        if name in build.STAND_INS and name not in self._firmware.hardware.model.get("lacks", ()):
            return getattr(self._firmware, name)
        parent_name, _, child = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        folders = [getattr(parent, "__path__", None)] if parent else ["", "/lib"]
        for stem in (f"{folder}/{child}" for folder in folders if folder is not None):
            if module := self._load_from(name, stem):
                if parent:
                    setattr(parent, child, module)
                return module
        raise ImportError(f"no module named '{name}'")

    def _load_from(self, name: str, stem: str) -> ModuleType | None:
        module = ModuleType(name)
        is_package = self.exists(stem)
        if is_package:
            vars(module)["__path__"] = stem
            stem += "/__init__"
        has_source = self.exists(stem + ".py")
        if not has_source and self.exists(stem + ".mpy"):
            raise ValueError("incompatible .mpy file")  # CPython can run no compiled module
        if not has_source and not is_package:
            return None
        self.modules[name] = module
        if has_source:
            module.__file__ = stem + self._suffix
            try:
                self.run(stem + ".py", vars(module))
            except BaseException:
                self.modules.pop(name, None)
                raise
            self.modules[name] = self.modules.pop(name, module)  # after all that it imports
        return module

    def exists(self, path: str) -> bool:
        """Whether the drive has this file or folder."""
        try:
            self._drive.stat(path)
        except OSError:
            return False
        return True

    def _standard(self, name: str) -> Any:
        if name not in self._built_in:
            own = self._own.get(name, {})
            module = self._built_in[name] = ModuleType(name)
            for each in build.MODULES[name].split():
                value = own[each] if each in own else getattr(importlib.import_module(name), each)
                setattr(module, each, value)
        return self._built_in[name]

    def _import(
        self, name: str, scope: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        if level:
            package = scope["__name__"].split(".") + ["__init__"] * ("__path__" in scope)
            name = ".".join(package[:-level] + [name] * bool(name))
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for each in names:
            if each != "*" and not hasattr(module, each):
                # CPython would look in its own sys.modules next, and find the desktop's copy.
                if "__path__" not in vars(module):
                    raise ImportError(f"can't import name {each}")
                setattr(module, each, self.load(f"{name}.{each}"))
        return module

    def _open(self, file: str, mode: str = "r", *, encoding: str | None = None) -> Any:
        return self._drive.open(file, mode)
