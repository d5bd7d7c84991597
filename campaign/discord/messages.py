"""What a Discord reader is told, and how it is packed into messages. Only what players see is ever loaded."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.feed import kinds, reading, wording
from campaign.feed.wording import Told
from campaign.models import Webhook
from campaign.text.escaping import as_line, as_text

LONGEST = 2000
MOST_READ = 200
# A long line is never cut inside a link that fits in a message, or after an escaping backslash.
LETTER = re.compile(r"<http[^>]{1,900}>|\\?.")


@dataclass(frozen=True)
class Message:
    """Its content, which may be nothing, and where the webhook stands once it is sent."""

    content: str
    sequence: int
    pieces_sent: int = 0


def next_for(webhook: Webhook) -> Message:
    public = reading.public(webhook.campaign_id)
    unsent = public.filter(sequence__gt=webhook.sequence)
    entries = list(unsent.values_list("sequence", "kind", "replaces", "data")[:MOST_READ])
    replaced = [replaces for _, _, replaces, _ in entries if replaces]
    forerunners = dict(public.filter(uid__in=replaced).values_list("uid", "data"))

    message = Message("", webhook.sequence, webhook.pieces_sent)
    for sequence, kind, replaces, told in entries:
        wanted = kinds.find(kind).category in webhook.categories
        pieces = list(in_pieces(lines(told, forerunners.get(replaces)))) if wanted else []
        for place in range(message.pieces_sent, len(pieces)):
            content = _joined(message.content, pieces[place])
            if length(content) > LONGEST:
                return message
            message = Message(content, sequence - 1, place + 1)
        message = Message(message.content, sequence)
    return message


def lines(told: Told, forerunner: Told | None = None) -> list[str]:
    """Messages aren't edited: a call is sent once complete, and a replacement sends only what is new."""
    if "waiting" in told:
        return []
    heading = f"**{as_text(wording.speaker(told))}** {as_text(told.get('text', ''))}".rstrip()
    details = list(wording.details(told))
    if forerunner and "waiting" not in forerunner:
        details = list((Counter(details) - Counter(wording.details(forerunner))).elements())
        if not details:
            return []
        if told.get("landed") in details and "rolled_at" not in told:
            details.remove(told["landed"])
            heading = f"**{as_text(told['landed'])}**"
    if "rolled_at" in told:
        heading += " *(revealed)*"
    return [heading, *(f"> {as_line(detail)}" for detail in details if detail.strip())]


def in_pieces(lines: list[str]) -> Iterator[str]:
    """One piece, unless the entry is too long for a message."""
    piece = ""
    for line in lines:
        for part in _cut(line):
            if length(_joined(piece, part)) > LONGEST:
                yield piece
                piece = ""
            piece = _joined(piece, part)
    if piece:
        yield piece


def length(text: str) -> int:
    """An emoji counts as two, which is safe however Discord counts it."""
    return len(text.encode("utf-16-le")) // 2


def _cut(line: str) -> Iterator[str]:
    while length(line) > LONGEST:
        end = used = 0
        for letter in LETTER.finditer(line):
            if (used := used + length(letter[0])) > LONGEST:
                break
            end = letter.end()
        space = line.rfind(" ", end // 2, end)
        end = space if space > 0 else end
        yield line[:end]
        line = f"> … {line[end:].lstrip()}"
    yield line


def _joined(first: str, second: str) -> str:
    return f"{first}\n{second}" if first else second
