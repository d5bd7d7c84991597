"""Text as it is compared, whichever keyboard typed it."""

import re

INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]+"
)
STRAIGHT_QUOTES = {"‘": "'", "’": "'", "ʼ": "'", "“": '"', "”": '"', "„": '"'}


def simplify(text: str) -> str:
    """In lower case, with straight quotes, and without characters that take up no room."""
    text = INVISIBLE.sub("", text.casefold())
    for curly, straight in STRAIGHT_QUOTES.items():
        text = text.replace(curly, straight)
    return text
