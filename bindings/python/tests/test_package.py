"""The installed wheel: its files, its types and its manual."""

import ast
import doctest
import inspect
import json
import re
import sys
from importlib import metadata, resources
from pathlib import Path

import batamo
import pytest
from mypy import api
from support import PLAYTHROUGHS, REPOSITORY, read


def test_the_package_is_an_installed_abi3_wheel_of_the_crate_s_version() -> None:
    assert REPOSITORY not in Path(batamo.__file__).parents
    assert "-abi3-" in (metadata.distribution("batamo").read_text("WHEEL") or "")
    assert f'\nversion = "{batamo.__version__}"' in read("Cargo.toml")


@pytest.mark.skipif(sys.platform != "linux", reason="manylinux is for Linux")
def test_the_wheel_needs_no_glibc_after_2_17() -> None:
    assert "Tag: cp310-abi3-manylinux_2_17_" in (metadata.distribution("batamo").read_text("WHEEL") or "")
    module = Path(batamo._native.__file__).read_bytes()
    assert max(int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", module)) <= 17


def test_the_licence_expression_is_the_crate_s() -> None:
    field = f'\nlicense = "{metadata.metadata("batamo")["License-Expression"]}"\n'
    assert field in read("Cargo.toml") and field in read("pyproject.toml")


def test_the_licences_and_credits_are_shipped() -> None:
    notices = [*REPOSITORY.glob("LICENSE-*"), *REPOSITORY.glob("dictionaries/licenses/*")]
    shipped = {file.read_binary() for file in metadata.files("batamo") or []}
    assert notices and all(notice.read_bytes() in shipped for notice in notices)
    credits = resources.files("batamo").joinpath("CREDITS.txt").read_text(encoding="utf-8")
    assert "Morph-it!" in credits and credits == batamo.attribution()
    crates = resources.files("batamo").joinpath("RUST-CRATES.txt").read_text(encoding="utf-8")
    assert all(f"\n{name} (" in crates for name in ["pyo3", "fst", "csv"])


def examples_in(page: str) -> list[tuple[str, str]]:
    """The kind and the text of each block of Python."""
    return re.findall(r"^```(python|pycon)\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)


def test_the_manual_s_examples_pass_strict_mypy(tmp_path: Path) -> None:
    pages = [str(page.relative_to(REPOSITORY)) for page in REPOSITORY.glob("docs/**/*.md")]
    files = []
    for number, (kind, text) in enumerate(example for page in pages for example in examples_in(page)):
        files.append(tmp_path / f"example_{number}.py")
        files[-1].write_text(text if kind == "python" else doctest.script_from_examples(text), encoding="utf-8")
    report, errors, status = api.run(["--strict", f"--cache-dir={tmp_path}", *map(str, files)])
    assert status == 0, report + errors


def test_an_editor_shows_the_same_help_as_python() -> None:
    """An editor reads the stub, and `help` reads the compiled module."""

    def compare(declarations: list[ast.stmt], owner: object) -> None:
        for node in declarations:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
                real = getattr(owner, node.name)
                documentation = (inspect.getdoc(real) or "").split()
                assert documentation and (ast.get_docstring(node) or "").split() == documentation, node.name
                compare(node.body, real)

    compare(ast.parse(resources.files("batamo").joinpath("_native.pyi").read_text("utf-8")).body, batamo._native)


def test_the_examples_run() -> None:
    blocks = examples_in("docs/python.md")
    assert len(blocks) >= 4
    for kind, text in [*blocks, ("pycon", batamo.__doc__ or "")]:
        if kind == "python":
            exec(text, {})
        else:
            test = doctest.DocTestParser().get_doctest(text, {}, "example", None, 0)
            result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
            assert result.attempted and not result.failed


def test_real_values_fit_their_types(tmp_path: Path) -> None:
    """stubtest cannot see inside dicts, so mypy checks real ones as literals."""
    moves = [move for golden in PLAYTHROUGHS for move in golden["moves"]]
    game = batamo.Game.from_hands(["animali A", "G B"], rules={"proper_nouns": False})
    game.turn_cards()
    wrong_words = ["g", "g" * 99, "g4", "gzxq", "merda", "tavolo", "cane"]
    values: dict[str, list[object]] = {
        "Action": [move["action"] for move in moves],
        "Event": [event for move in moves for event in move.get("events") or []],
        "View": [game.view(), *(golden["view"] for golden in PLAYTHROUGHS)],
        "Rules": [game.rules],
        "Hint": [*game.hints()],
        "BotMove": [game.bot_move(0, "perfect")],
        "Statistics": [batamo.simulate(["child"] * 4, 200, seed=1)],
    }
    values["Event"] += [*game.history(), *(game.claim(1, 0, word)[0] for word in wrong_words)]
    lines = ["import batamo", "from batamo import types", "valid: bool = batamo.check('gatto', cards='G').valid"]
    for name, examples in values.items():
        for text in sorted({json.dumps(example) for example in examples}):
            lines.append(f"value_{len(lines)}: types.{name} = {json.loads(text)!r}")
    lines.append("batamo.check(1)  # type: ignore[arg-type]")
    report, errors, status = api.run(["--strict", f"--cache-dir={tmp_path}", "-c", "\n".join(lines)])
    assert status == 0, report + errors
