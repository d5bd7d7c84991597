"""An export's lines, read one at a time."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

import msgspec

from play.archive.layout import FORMAT, VERSION
from rules.refusal import Refusal

LONGEST_LINE = 16 * 1024**2  # a picture's
MOST_VALUES = 500_000  # in a line; each takes many times its length in memory
NOT_AN_EXPORT = "That isn’t a Frankensheet export. Choose the file that “Export the campaign” made."
DAMAGED = "That export is damaged or cut short, so nothing was imported. Export the campaign again."
UNREADABLE = (OSError, EOFError, zlib.error, msgspec.DecodeError, UnicodeError, RecursionError)


class Header(msgspec.Struct):
    format: str
    version: int


class Seal(msgspec.Struct):
    sha256: str


@dataclass(frozen=True)
class Record:
    part: str
    values: dict[str, Any]
    line: int
    size: int


class TooLarge(Refusal):
    """For an upload. The file may be sound."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"{reason} Whoever hosts this server can bring it in with “frankensheet import FILE”."
        )


def check(file: IO[bytes], most_unpacked: float) -> int:
    """Reads the whole file, and returns the version of its format."""
    lines, digest, unpacked = _lines(file), hashlib.sha256(), 0
    try:
        header = _decode(last := next(lines, b""), Header)
    except UNREADABLE as error:
        raise Refusal(NOT_AN_EXPORT) from error
    if header.format != FORMAT or header.version < 1:
        raise Refusal(NOT_AN_EXPORT)
    if header.version > VERSION:
        raise Refusal(
            f"That export is in format {header.version}, from a newer Frankensheet. "
            "Upgrade this one to open it."
        )
    try:
        for line in lines:
            digest.update(last)
            last = line
            if (unpacked := unpacked + len(line)) > most_unpacked:
                raise TooLarge("That file unpacks to more than a browser may send.")
        seal = _decode(last, Seal)
    except UNREADABLE as error:
        raise Refusal(DAMAGED) from error
    if seal.sha256 != digest.hexdigest():
        raise Refusal(DAMAGED)
    return int(header.version)


def records(file: IO[bytes]) -> Iterator[Record]:
    """Those between the header and the seal, of a file that has been checked."""
    lines = _lines(file)
    next(lines)
    line = next(lines)
    for number, following in enumerate(lines, 2):
        try:
            part, values = _decode(line, tuple[str, dict[str, Any]])
        except UNREADABLE as error:
            raise Refusal(DAMAGED) from error
        yield Record(part, values, number, len(line))
        line = following


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    with gzip.GzipFile(fileobj=file, mode="rb") as unpacked:
        while line := unpacked.readline(LONGEST_LINE):
            if len(line) == LONGEST_LINE:
                raise Refusal(DAMAGED)
            yield line


def _decode(line: bytes, shape: Any) -> Any:
    if sum(map(line.count, b",[{")) > MOST_VALUES:
        raise Refusal(DAMAGED)
    return msgspec.json.decode(line, type=shape)
