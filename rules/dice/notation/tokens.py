"""The tokens of the notation, and a scanner that takes them from a line one at a time.

The scanner works on demand because only the parser knows where the dice end and the label begins.
"""

import re
import string

# Each character becomes exactly one, so that positions match the line as it was typed. NFKC would
# be shorter, but it turns d6² into d62.
_LOOKALIKES = {
    "-": "−‐‑‒–—―﹣➖",
    "+": "﹢➕",
    "*": "×✕✖⨯∗·⋅",
    "/": "÷∕⁄➗",
    " ": "\u200b\u200e\u200f\u2060\ufe0f\ufeff",  # invisible, and often pasted
    "'": "’",
}
_PLAIN = str.maketrans(
    {chr(ord(letter) + 0xFEE0): letter.lower() for letter in string.printable.strip()}  # full-width forms
    | {letter: letter.lower() for letter in string.ascii_uppercase}
    | {lookalike: letter for letter, lookalikes in _LOOKALIKES.items() for lookalike in lookalikes}
)


def plain(text: str) -> str:
    """The text as the patterns below expect it: in lower case, with ASCII for its lookalikes."""
    return text.translate(_PLAIN)


LETTER = r"[^\W\d_]"
_COMPARISON = r"(?:(?P<comparison>[<>]=?|[=≤≥])?(?P<face>[0-9]+))?"
# A letter that has this after it starts a word, such as "keep" or "x-ray".
_REST_OF_A_WORD = rf"(?:{LETTER}|-(?!df){LETTER}{{2}})"
# A modifier's letters end here: kh3, kh and rokh3 do, and the k of "keep watch" does not.
_MODIFIER_END = rf"(?=k[hl0-9]|d[hl]|(?!{_REST_OF_A_WORD})|x(?!{LETTER}))"
_SIDES = rf"(?:\s*[0-9]+|%|f(?:{_MODIFIER_END}|(?=r[or](?!{LETTER}))))"

DIE = rf"d{_SIDES}"
DICE = re.compile(rf"(?:(?P<count>[0-9]+)(?P<gap>\s*))?d(?P<sides>{_SIDES})")
NUMBER = re.compile(r"[0-9]+")
REROLL = re.compile(rf"(?P<how>r[or]?){_MODIFIER_END}{_COMPARISON}")
EXPLODE = re.compile(rf"(?P<how>!!?){_COMPARISON}")
# Roll20's 4d6d1 drops one. Any other bare d is more likely a die that lost its plus sign.
KEEP = re.compile(rf"(?P<how>k[hl]?|d[hl]|(?<!\s)d(?=1(?![0-9]))){_MODIFIER_END}(?P<count>[0-9]+)?")
NOTE = re.compile(r"\[(?P<note>[^\[\]]*)\]")
SIGN = re.compile(r"[-+]")
TIMES_OR_DIVIDE = re.compile(rf"[*/]|x(?:(?!{_REST_OF_A_WORD})|(?={DIE}))")

_SPACES = re.compile(r"\s*")


class Scanner:
    def __init__(self, line: str) -> None:
        self.line = line
        self._plain = plain(line)
        self._position = 0

    @property
    def done(self) -> str:
        return self.line[: self._position].strip()

    @property
    def rest(self) -> str:
        return self.line[self._position :]

    def peek(self, token: re.Pattern[str] | str) -> re.Match[str] | None:
        """The token, if it comes next after any spaces. A string stands for itself."""
        pattern = re.compile(re.escape(token)) if isinstance(token, str) else token
        spaces = _SPACES.match(self._plain, self._position)
        return spaces and pattern.match(self._plain, spaces.end())

    def take(self, token: re.Pattern[str] | str) -> re.Match[str] | None:
        if found := self.peek(token):
            self._position = found.end()
        return found

    def as_typed(self, found: re.Match[str], group: str | int = 0) -> str:
        return " ".join(self.line[found.start(group) : found.end(group)].split())
