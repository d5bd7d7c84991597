"""Writing to the feed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from campaign.feed import kinds, luck, wording
from campaign.feed.audience import EVERYONE, GMS, Audience
from campaign.feed.kinds import News
from campaign.live import hub
from campaign.models import Campaign, Entry, Member
from campaign.models.history import recording
from campaign.web import sql
from rules.dice import Roll
from rules.refusal import Refusal

# What a blind entry keeps from players until it is revealed.
RESULTS = ("rolls", "rows", "verdict")


class Speaker(Protocol):
    """A character or a creature, as far as the feed needs to know one. Its `str` is its name."""

    @property
    def uid(self) -> str: ...

    @property
    def player_id(self) -> int | None: ...

    @property
    def hidden(self) -> bool: ...


@dataclass(frozen=True)
class Privacy:
    """Who learns of a roll, and whether its result is for the GM alone."""

    audience: Audience = EVERYONE
    blind: bool = False
    label: str = ""


OPENLY = Privacy()
GM_ONLY = Privacy(GMS, label="GM only")


def post(
    author: Member,
    news: News,
    *,
    character: Speaker | None = None,
    target: Speaker | None = None,
    rolls: Sequence[Roll] = (),
    privacy: Privacy = OPENLY,
    secret: Mapping[str, Any] | None = None,
    speaker: str = "",
    replaces: str = "",
) -> Entry:
    """Append an entry: its speaker's name and then the news. Call it holding the campaign's lock.

    GMs are told `secret` too, which overrides any detail of the same name.
    """
    data = {"speaker": speaker or str(character or author), "text": news.text, "privacy": privacy.label}
    if character and character.player_id not in (author.pk, None):
        data["by"] = author.name
    subjects = _uids(character, target)
    subjects += [row["uid"] for row in news.details.get("rows", ()) if "uid" in row]
    is_blind = privacy.blind and bool(rolls)
    results = {"rolls": rolls}
    return _append(
        Entry(
            campaign_id=author.campaign_id,
            kind=news.key,
            author=author,
            subjects=" ".join(subjects),
            data=stored(data | ({"blind": True} if is_blind else results) | news.details),
            gm_data=stored((results if is_blind else {}) | dict(secret or {})),
            private=privacy.audience.private,
            confidant_id=privacy.audience.confidant_id,
            replaces=replaces,
        )
    )


def _uids(*involved: Speaker | None) -> list[str]:
    return [each.uid for each in involved if each and not each.hidden]


def stored(details: Mapping[str, Any]) -> dict[str, Any]:
    """As JSON holds them, so that an entry reads the same fresh as it does from the database."""
    given = {key: detail for key, detail in details.items() if detail not in (None, "", (), [])}
    return dict(json.loads(json.dumps(given, default=vars))) if given else {}


def supersede(
    entry: Entry,
    data: Mapping[str, Any],
    gm_data: Mapping[str, Any],
    audience: Audience,
    target: Speaker | None = None,
) -> None:
    """Post an entry that takes this one's place."""
    _append(
        Entry(
            campaign_id=entry.campaign_id,
            kind=entry.kind,
            author_id=entry.author_id,
            subjects=" ".join(dict.fromkeys([*entry.subjects.split(), *_uids(target)])),
            data=stored(data),
            gm_data=stored(gm_data),
            private=audience.private,
            confidant_id=audience.confidant_id,
            replaces=entry.uid,
        )
    )


def take_back(campaign: Campaign, uid: str) -> None:
    """Bring back the entry that this one replaced."""
    entry = campaign.entries.filter(uid=uid).first()
    if not entry or is_superseded(entry):
        raise Refusal("That can’t be undone: its entry in the feed has changed since. Heal by hand.")
    forerunner = campaign.entries.get(uid=entry.replaces)
    supersede(entry, forerunner.data, forerunner.gm_data, forerunner.audience)


def is_superseded(entry: Entry) -> bool:
    return Entry.objects.filter(campaign_id=entry.campaign_id, replaces=entry.uid).exists()


def can_be_revealed(told: Mapping[str, Any]) -> bool:
    return "privacy" in told and ("rolls" in told or "rows" in told) and not told.get("waiting")


def reveal(entry: Entry) -> None:
    """Show the table a roll that was made in private. Other GM-only details stay secret."""
    if not can_be_revealed(entry.told(to_gm=True)):
        raise Refusal("Only a roll that was made in private can be revealed.")
    if is_superseded(entry):
        return
    results = {key: value for key, value in entry.gm_data.items() if key in RESULTS and "blind" in entry.data}
    shown = entry.data | results | {"privacy": None, "blind": None, "rolled_at": entry.created_at.isoformat()}
    kept = {key: value for key, value in entry.gm_data.items() if key not in results}
    supersede(entry, shown, kept, EVERYONE)


def _append(entry: Entry) -> Entry:
    entry.sequence = sql.next_sequence(entry.campaign_id)
    entry.index()
    sql.insert(entry)
    if entry.sequence % luck.FOLD_EVERY == 0:
        luck.fold(entry.campaign_id)
    if change := recording.get():
        change.replacement = entry.uid if entry.replaces else change.replacement
        if not change.news and not entry.private and not kinds.find(entry.kind).is_side_effect:
            change.news, change.news_entry = wording.headline(entry.data), entry.uid
    hub.publish(entry.campaign_id, entry)
    return entry
