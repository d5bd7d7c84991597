"""Links between pages, as they are written: [[A title]], or [[A title|a label]]."""

import re
from collections.abc import Callable
from typing import NamedTuple

LINK = re.compile(r"\[\[(?! *[|\]])(?P<title>[^\[\]|\n]{1,100})(?:\|(?P<label>[^\[\]\n]{1,100}))?\]\]")


class Labelled(NamedTuple):
    """A link whose reader sees the label, and not the title."""

    title: str
    label: str

    def __str__(self) -> str:
        return f"[[{self.title}|{self.label}]]"


def titles(text: str) -> list[str]:
    return list(dict.fromkeys(link["title"] for link in LINK.finditer(text)))


def labelled(text: str) -> set[Labelled]:
    return {Labelled(*link.groups()) for link in LINK.finditer(text) if link["label"]}


def replace_labelled(text: str, replacement: Callable[[Labelled], Labelled | str]) -> str:
    return LINK.sub(
        lambda link: str(replacement(Labelled(*link.groups()))) if link["label"] else link[0], text
    )


def labels_only(text: str) -> str:
    return replace_labelled(text, lambda link: link.label)
