"""Called rolls: the GM asks, each answers, and the results gather in one entry."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from campaign.feed import posting
from campaign.feed.posting import OPENLY, Privacy
from campaign.models import Campaign, Member
from characters.models import Fighter
from play import access
from play.calls.entries import TEST, Results
from play.models import OpenCall
from rules.dice import Roller, Tone, Verdict
from rules.parts.calls import Call, CallKinds
from rules.refusal import Refusal
from rules.sheet import Edge

MOST_OPEN = 10
CALLED_OFF = Verdict("Called off", Tone.MIXED)


def kinds(campaign: Campaign, party: Sequence[Fighter] = ()) -> CallKinds:
    return campaign.system.calls({skill for fighter in party for skill in fighter.skills})


def rules_of(call: OpenCall) -> Call:
    return kinds(call.campaign)[call.kind].make(call.answers, Edge(**call.edge))


def is_waiting(row: Mapping[str, Any]) -> bool:
    return "roll" not in row and "note" not in row


def ask(
    gm: Member, kind: str, answers: Mapping[str, str], edge: Edge, called: Sequence[Fighter], *, blind: bool
) -> None:
    if not called:
        raise Refusal("Choose who should roll.")
    if gm.campaign.calls.count() >= MOST_OPEN:
        raise Refusal(f"{MOST_OPEN} calls are still open. Roll for the absent, or call one off.")
    call = OpenCall(campaign=gm.campaign, kind=kind, answers=answers, edge=asdict(edge), blind=blind)
    rules = rules_of(call)
    call.rows = [fighter.row for fighter in called]
    for row, fighter in zip(call.rows, called, strict=True):
        if not (offer := rules.offer(fighter.sheet)).options:
            row["note"] = offer.reason
    _gather(gm, call)


def answer(member: Member, call: OpenCall, uid: str, option: str, roller: Roller) -> None:
    fighter = access.controlled(member, uid)
    _drop_the_departed(call)
    for row in call.rows:
        if row["uid"] == uid and is_waiting(row):
            _roll(call, row, fighter, option, roller)
            _gather(member, call)


def roll_for_the_rest(gm: Member, call: OpenCall, roller: Roller) -> None:
    """Each takes their best odds."""
    party = _drop_the_departed(call)
    for row in filter(is_waiting, call.rows):
        _roll(call, row, party[row["uid"]], "", roller)
    _gather(gm, call, None if call.rows else CALLED_OFF)


def call_off(gm: Member, call: OpenCall) -> None:
    call.rows = [row for row in call.rows if not is_waiting(row)]
    _gather(gm, call, CALLED_OFF)


def _drop_the_departed(call: OpenCall) -> dict[str, Fighter]:
    """Anyone who has left the party without rolling is no longer counted. Returns the party, by uid."""
    party = {fighter.uid: fighter for fighter in access.allies(call.campaign)}
    call.rows = [row for row in call.rows if row["uid"] in party or "roll" in row]
    return party


def _roll(call: OpenCall, row: dict[str, Any], fighter: Fighter, option: str, roller: Roller) -> None:
    rules = rules_of(call)
    offer = rules.offer(fighter.sheet)
    if not offer.best:
        row["note"] = offer.reason
    elif option and option not in [offered.key for offered in offer.options]:
        raise Refusal(f"{fighter} can’t roll that now. {offer.reason}")
    else:
        row |= posting.stored({"roll": rules.roll(fighter.sheet, option or offer.best.key, roller)})


def _gather(member: Member, call: OpenCall, verdict: Verdict | None = None) -> None:
    rules = rules_of(call)
    waiting = [row["name"] for row in call.rows if is_waiting(row)]
    answered = [row for row in call.rows if not is_waiting(row)]
    if not waiting and not verdict:
        verdict = rules.verdict([(row["name"], _succeeded(row)) for row in call.rows])
    told, secret = Results(rows=answered, verdict=verdict), Results()
    if call.blind:
        unseen = [
            {"name": row["name"], "uid": row["uid"], "blind": True} if "roll" in row else row
            for row in answered
        ]
        told, secret = Results(rows=unseen, blind=True), told
    told["waiting"] = waiting
    kind = replace(TEST, key=f"call-{call.kind}")  # the rule system names its kinds of call
    entry = posting.post(
        member,
        kind(rules.brief(len(call.rows)) if waiting else "", **told),
        speaker=rules.title,
        privacy=Privacy(label="Blind") if call.blind else OPENLY,
        secret=secret,
        replaces=call.entry_uid,
    )
    call.entry_uid = entry.uid
    if waiting:
        call.save()
    elif call.pk:
        call.delete()


def _succeeded(row: Mapping[str, Any]) -> bool | None:
    return row["roll"]["verdict"]["tone"] != Tone.BAD if "roll" in row else None
