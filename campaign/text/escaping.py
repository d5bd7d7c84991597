"""Someone's words, to be put into Markdown and stay words. Discord, downloads and recaps all use this."""

import re

SIGNS = re.compile(r"[\\`*_~|<>\[\]#&]")
LIST_MARK = re.compile(r"^(?=[-+])|^\d+(?=[.)](?: |$))")
# Brackets belong to an address only in pairs, and the punctuation after it belongs to the sentence.
ADDRESS = re.compile(
    r"""(https?://(?:[^\s<>()"`\\]|\([^\s<>()"`\\]*\))*(?:[\w/=&#%+-]|\([^\s<>()"`\\]*\)))"""
)


def as_text(text: str) -> str:
    parts = ADDRESS.split(" ".join(text.split()))
    return "".join(
        _link(part) if place % 2 else SIGNS.sub(r"\\\g<0>", part) for place, part in enumerate(parts)
    )


def as_line(text: str) -> str:
    """For the start of a line, where "- " or "1. " would begin a list."""
    return LIST_MARK.sub(r"\g<0>\\", as_text(text))


def _link(address: str) -> str:
    """A backslash would become part of it. Between < and > only a star matters: it can end bold text."""
    return f"<{address.replace('*', '%2A')}>"
