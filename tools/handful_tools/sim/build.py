"""What the PyBadge's firmware has, in both 9.0 and 10, of the things that CPython has too."""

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
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM EPERM errorcode",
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
