"""What the PyBadge's firmware has, in both 9.0 and 10, of the things that CPython has too.

Read from its source: py/mpconfig.h at the core level, py/circuitpy_mpconfig.h, and the tables of
names in py/mod*.c and py/obj*.c.
"""

from pathlib import Path

FIRMWARE = Path(__file__).with_name("firmware")
STAND_INS = tuple(
    sorted({path.stem for path in FIRMWARE.glob("*.py")} - {"__init__", "checks", "hardware"})
)

# Modules that need no stand-in, with all that they offer.
MODULES = {
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS",
    "gc": "collect disable enable isenabled mem_alloc mem_free",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": (
        "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
        "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc"
    ),
    "micropython": "const",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "sys": (
        "byteorder exit implementation maxsize modules path platform stderr stdout version "
        "version_info"
    ),
}

BUILTINS = (
    "ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis Exception "
    "GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt LookupError "
    "MemoryError NameError NotImplemented NotImplementedError OSError OverflowError RuntimeError "
    "StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError "
    "ZeroDivisionError __build_class__ __import__ abs all any bin bool bytearray bytes callable "
    "chr classmethod complex delattr dict dir divmod enumerate eval exec filter float frozenset "
    "getattr globals hasattr hash hex id int isinstance issubclass iter len list locals map max "
    "memoryview min next object oct open ord pow print property range repr reversed round set "
    "setattr slice sorted staticmethod str sum super tuple type zip"
).split()

_TEXT_METHODS = (
    "center count endswith find format index isalpha isdigit islower isspace isupper join lower "
    "lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith "
    "strip upper"
)
METHODS = {
    "array.array": "append extend",
    "builtins.bytearray": _TEXT_METHODS + " append decode extend fromhex hex",
    "builtins.bytes": _TEXT_METHODS + " decode fromhex hex",
    "builtins.dict": "clear copy fromkeys get items keys pop popitem setdefault update values",
    "builtins.float": "",
    "builtins.int": "bit_length from_bytes to_bytes",
    "builtins.list": "append clear copy count extend index insert pop remove reverse sort",
    "builtins.memoryview": "cast hex",
    "builtins.range": "",
    "builtins.str": _TEXT_METHODS + " encode",
    "builtins.tuple": "count index",
    "collections.deque": "append popleft",
}
