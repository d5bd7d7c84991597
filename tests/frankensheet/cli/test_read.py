import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.text.uploads import LARGEST_UPLOAD, decode
from frankensheet.cli import main
from rules.refusal import Refusal
from tests import EXAMPLES_DIR

TABLES = EXAMPLES_DIR / "tables"
EXAMPLES = sorted(path for path in TABLES.iterdir() if path.suffix != ".json")
SHEETS = sorted((TABLES.parent / "sheets").glob("*.txt"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_reads_the_same_however_it_was_saved(example, line_end, encoding, tmp_path, capsys):
    expected = json.loads(example.with_suffix(".json").read_bytes())
    saved = tmp_path / example.name
    saved.write_text(example.read_text("utf-8-sig"), encoding, newline=line_end)
    if "refused" in expected:
        with pytest.raises(SystemExit, match=expected["refused"]):
            main.main(["read", "table", str(saved)])
    else:
        main.main(["read", "table", str(saved)])
        assert expected.items() <= json.loads(capsys.readouterr().out).items()


def agrees(got, expected):
    """It may have more keys, but no more entries in a list. Their order is free."""
    if isinstance(expected, dict):
        return all(key in got and agrees(got[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(got) == len(expected) and all(any(agrees(g, each) for g in got) for each in expected)
    return got == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("example", SHEETS, ids=lambda path: path.stem)
def test_a_sheet_reads_the_same_however_it_was_saved(example, line_end, encoding, tmp_path, capsys):
    expected = json.loads(example.with_suffix(".json").read_bytes())
    text, saved = example.read_text("utf-8"), tmp_path / example.name
    saved.write_text(text.replace("−", "-") if encoding == "cp1252" else text, encoding, newline=line_end)
    main.main(["read", "sheet", str(saved), "--system", expected["system"]])
    assert agrees(json.loads(capsys.readouterr().out), expected)


def test_a_file_that_is_no_sheet_is_refused():
    with pytest.raises(SystemExit, match="Nothing here reads as a sheet"):
        main.main(["read", "sheet", str(TABLES / "markdown.txt"), "--system", "frankenrules"])


def test_reading_stores_nothing(tmp_path):
    command = [sys.executable, "-m", "frankensheet", "read", "table", str(TABLES / "markdown.txt")]
    environment = os.environ | {"FRANKENSHEET_DATA": str(tmp_path / "data")}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    assert not list(tmp_path.iterdir())


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"Can't read .*lost\.txt"):
        main.main(["read", "table", str(tmp_path / "lost.txt")])


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\0\0\0", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_a_binary_file_is_refused(data):
    with pytest.raises(Refusal, match="isn't plain text"):
        decode(data)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Борис", "cp1251"), ("Λύκος", "cp1253"), ("גובלין", "cp1255")]
)
def test_another_alphabets_code_page_is_refused_and_not_garbled(name, encoding):
    sheet = f"Name: {name}\nHP 3\nSword (d8), rope"
    assert decode(sheet.encode()) == sheet
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        decode(sheet.encode(encoding))


@pytest.mark.parametrize("text", ["1 Épée créée", "1 Þórður", "1 Größe ×2 ½", "1 ação", "1 jäätelö"])
def test_western_letters_are_read_from_windows_1252(text):
    assert decode(text.encode("cp1252")) == text


def test_an_oversized_file_is_refused():
    with pytest.raises(Refusal, match="500 kB"):
        decode(b"a" * (LARGEST_UPLOAD + 1))


@given(st.text("abc 12\n–—’“”…éñöß£×½•†"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_taken_for_another_encoding(text, encoding):
    assert decode(f"1 {text}".encode(encoding)) == f"1 {text}"


@given(st.binary())
def test_any_bytes_yield_text_or_a_refusal(data):
    try:
        assert "\0" not in decode(data)
    except Refusal as refusal:
        assert "UTF-8" in str(refusal)  # noqa: PT017
