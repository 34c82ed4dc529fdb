"""Squeezing changes what code costs, never what it does.

The VM tests add the larger proof: the squeezed build replays, frame for frame, what the plain
source did on CPython.
"""

import subprocess
import sys
import textwrap
import traceback

import pytest

from handful_tools.payload import compile_module
from handful_tools.squeeze import squeeze

TERMS = """
    from micropython import const
    SIZE = const(4)
    NONE = const(-1)
    TWICE = const(SIZE * 2)
    class Base:
        LIMIT = NONE
        def __init__(self) -> None:
            self._secret = "base"
        def absent(self):
            raise NotImplementedError
        def told(self, prefix: str = ""):
            return prefix + self._secret
"""


def run(main, tmp_path, monkeypatch):
    """The squeezed source of `main`, and what its `result()` gives before and after."""
    sources = {"sample": "", "sample.terms": TERMS, "sample.main": main}
    plain = {name: textwrap.dedent(text).encode() for name, text in sources.items()}
    squeezed = {name: text for name, (_, text) in squeeze(plain, {"result", "format"}).items()}
    results = []
    for number, program in enumerate((plain, squeezed)):
        folder = tmp_path / str(number) / "sample"
        folder.mkdir(parents=True)
        for name, source in program.items():
            (folder / f"{name.partition('.')[2] or '__init__'}.py").write_bytes(source)
        monkeypatch.syspath_prepend(folder.parent)
        try:
            results.append(__import__("sample.main").main.result())
        except ZeroDivisionError as error:
            results.append([frame.lineno for frame in traceback.extract_tb(error.__traceback__)])
        finally:
            for name in sources:
                sys.modules.pop(name, None)
    assert results[0] == results[1]
    return squeezed["sample.main"].decode(), results[1]


def test_constants_are_inlined_across_modules(tmp_path, monkeypatch):
    main = """
        from sample import terms
        from sample.terms import NONE
        _END = terms.TWICE + 1
        def result():
            return _END - 1, NONE ** 2, 5 - NONE
    """
    source, result = run(main, tmp_path, monkeypatch)
    assert result == (8, 1, 6) and "import" not in source and " = " not in source


def test_a_name_that_shadows_a_constant_is_left_alone(tmp_path, monkeypatch):
    main = """
        from sample.terms import SIZE, NONE
        class Inner:
            NONE = 7
            OTHER = NONE
        def shadow(SIZE):
            return SIZE
        def result():
            return shadow(9), SIZE, Inner.OTHER, NONE
    """
    assert run(main, tmp_path, monkeypatch)[1] == (9, 4, 7, -1)


def test_a_subclass_in_another_module_keeps_its_attributes_apart(tmp_path, monkeypatch):
    main = """
        from sample import terms
        class Child(terms.Base):
            def __init__(self):
                super().__init__()
                self.first = self.second = self.third = self.fourth = self.fifth = "child"
        def result():
            return Child().told(prefix=">"), Child.LIMIT, hasattr(Child(), "third")
    """
    source, result = run(main, tmp_path, monkeypatch)
    assert result == (">base", -1, True) and "second" not in source


def test_f_strings_keep_their_meaning(tmp_path, monkeypatch):
    main = """
        def result():
            word, width = "it's", 7
            return f"{{{word!r}}} {word:>{width}} {width:03b} {'x' * 2}"
    """
    assert run(main, tmp_path, monkeypatch)[1] == """{"it's"}    it's 111 xx"""


def test_a_swap_builds_no_tuple(tmp_path, monkeypatch):
    main = """
        def result():
            low, high = 1, (2, 3)
            low, high = high, low
            return low
    """
    source, result = run(main, tmp_path, monkeypatch)
    assert result == (2, 3) and "= high, low" in source


def test_tracebacks_keep_their_lines(tmp_path, monkeypatch):
    main = '''
        """Words."""
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            import nowhere
        def result(n: "nowhere.Int" = 0):
            """More
            words."""
            if n:
                pass
            elif n is None:
                pass
            else:

                return 1 // n
    '''
    assert run(main, tmp_path, monkeypatch)[1][-1] == 15


@pytest.mark.parametrize("fault", ["int(1 // n)", "[][1 // n]", "7 % n"])
def test_what_can_fail_keeps_its_line_among_plain_statements(tmp_path, monkeypatch, fault):
    main = f"""
        def result(n=0):
            first = n + 1
            if first > 5:
                return first
            second = first
            third = {fault}
            fourth = third
            return abs(second + fourth)
    """
    source, lines = run(main, tmp_path, monkeypatch)
    assert lines[-1] == 7
    assert "if first > 5: return first" in source and source.split("\n")[6].count(";") == 2


def test_a_private_string_or_tuple_is_written_out_unless_it_changes(tmp_path, monkeypatch):
    main = """
        _WORDS = ("one", b"two", 3)
        _QUOTE = "it's"
        _count = 0
        class Inner:
            _QUOTE = "own"
        def result():
            global _count
            _count += 1
            return _WORDS[1], _WORDS[2], _count, Inner._QUOTE, _QUOTE
    """
    source, result = run(main, tmp_path, monkeypatch)
    assert result == (b"two", 3, 1, "own", "it's")
    assert "('one', b'two', 3)[1]" in source


def test_a_class_drops_its_labels_only_where_a_line_is_free(tmp_path, monkeypatch):
    main = '''
        class Roomy:
            """Words."""
            def ratio(self):
                return Tight().ratio()
        class Tight:
            def ratio(self):
                return 1 // len("")
        def result():
            return Roomy().ratio()
    '''
    source, lines = run(main, tmp_path, monkeypatch)
    assert lines[-3:] == [10, 5, 8] and source.count("del __module__, __qualname__") == 1


def test_the_busiest_names_come_first_in_a_modules_table():
    rare = [f"rare{number}" for number in range(200)]
    source = f'"""Words."""\ndef f(x):\n    return x.{".".join(rare + ["busy"] * 50)}'
    ((_, squeezed),) = squeeze({"main": source.encode()}, {*rare, "busy", "f"}).values()
    compiled = compile_module(squeezed, "main")
    assert compiled.index(b"busy") < compiled.index(b"rare0")
    assert compile_module(source.encode(), "main").index(b"busy") > compiled.index(b"rare199")


def test_a_passing_modules_short_strings_are_not_names():
    source = b'"""Words."""\ndef result(word="own"):\n    return "Hello " + word, ("a", 1), ""'
    modules = squeeze(dict.fromkeys(("games.x.about", "games.x.rules"), source), {"result"})
    as_a_name = bytes([2 * len("Hello ")]) + b"Hello \0"
    for name, interned in (("games.x.about", False), ("games.x.rules", True)):
        scope = {}
        exec(modules[name][1], scope)
        assert scope["result"]() == ("Hello own", ("a", 1), "")
        assert (as_a_name in compile_module(modules[name][1], "x")) == interned


def test_a_games_helpers_fold_into_it_unless_their_names_clash(tmp_path):
    sources = {
        "games": "",
        "games.x": "",
        "games.x.terms": "def double(n):\n    return 2 * n\nWORDS = ['a']",
        "games.x.rival": "def play():\n    return 'rival'\ndef other():\n    return play()",
        "games.x.rules": "from games.x import terms\nfrom games.x.rival import other\n"
        "from games.x.terms import double as twice\n"
        "def play():\n    return twice(2), terms.WORDS, other()",
        "games.x.screen": "from games.x import rules, terms\nfrom games.x.terms import double\n"
        "def result():\n    return rules.play(), double(5), terms.WORDS",
    }
    squeezed = squeeze({name: text.encode() for name, text in sources.items()}, {"result"})
    assert squeezed["games.x.rules"][0] == "terms+rules"
    assert "games.x.terms" not in squeezed and "games.x.rival" in squeezed
    assert squeezed["games.x.rules"][1].split(b"\n")[503].startswith(b"def ")
    (tmp_path / "games/x").mkdir(parents=True)
    for name, (_, source) in squeezed.items():
        stem = name.replace(".", "/") + ("/__init__" if name.count(".") < 2 else "")
        (tmp_path / f"{stem}.py").write_bytes(source)
    program = "import games.x.screen as s; print(s.result())"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed == "((4, ['a'], 'rival'), 10, ['a'])\n"


def test_folding_makes_no_circle_of_imports():
    sources = {
        "games.x.felt": b"def cloth(): pass",
        "games.x.hand": b"from games.x.felt import cloth\ndef draw(): cloth()\nclass Hand: pass",
        "games.x.screen": b"from games.x.hand import Hand\nfrom games.x.felt import cloth\n"
        b"def draw(): cloth(), Hand()",
    }
    assert squeeze(sources, set()).keys() == sources.keys()
