"""Recording what each action did to the sheets, and taking it back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.apps import apps
from django.core.exceptions import ObjectDoesNotExist
from django.db import models
from django.utils import timezone

from campaign.models import Change, Member
from campaign.models.campaigns import new_uid
from campaign.models.history import Readers, Recording, Tracked, Values, recording
from campaign.web import sql
from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# Saves of one text this close together are one change.
ONE_SITTING = timedelta(minutes=10)
PROSE = frozenset({"notes", "private_notes", "note", "gm_note", "intent"})


@contextmanager
def recorded(member: Member) -> Iterator[list[Change]]:
    """Record the block. The list is filled as it ends."""
    changes: list[Change] = []
    token = recording.set(current := Recording())
    try:
        yield changes
    finally:
        recording.reset(token)
    if current.lines and not _continues_a_text(member, current):
        changes += _lines(member, current)
        for change in changes:
            sql.insert(change)


def undoable(view: Callable[P, T]) -> Callable[P, T]:
    """For actions whose changes may be taken back. Those of rolls and casts are recorded, but final."""

    @wraps(view)
    def marked(*arguments: P.args, **options: P.kwargs) -> T:
        if current := recording.get():
            current.undoable = True
        return view(*arguments, **options)

    return marked


def is_typing(steps: list[dict[str, Any]]) -> bool:
    return (
        len(steps) == 1
        and bool(steps[0]["before"] and steps[0]["after"])
        and steps[0]["after"].keys() <= PROSE
    )


def take_back(change: Change) -> list[Tracked]:
    """Reverse its steps, unless anything that they touched has changed since. Returns the rows."""
    if not change.undoable:
        raise Refusal("Rolls and casts can’t be undone, nor can what came of them. Change the sheet by hand.")
    if change.undone:
        raise Refusal("That has been undone already.")
    if not change.steps:
        raise Refusal("That can’t be undone: someone in it has been deleted for good.")
    change.campaign.changes.filter(uid=change.uid).update(undone=True)
    try:
        return [_reverse(change, **step) for step in reversed(change.steps)]
    except (ObjectDoesNotExist, models.RestrictedError):
        raise _overtaken("something that it touched") from None


def _reverse(change: Change, model: str, uid: str, before: Values | None, after: Values | None) -> Tracked:
    kind: type[Tracked] = apps.get_model(model)
    rows = kind._default_manager.filter(uid=uid, **{kind.campaign_path: change.campaign})
    if after is None:
        row = kind(uid=uid, **({"campaign": change.campaign} if kind.campaign_path == "campaign" else {}))
        if rows.exists():
            raise _overtaken("it")
    else:
        row = rows.get()
        now = row.portable(row.values()) or {}
        # A new place in the order is no change. Nor is a GM's note, since a refusal would give it away.
        ignored = {"position"} if before else {"position", "gm_note"}
        if any(now.get(key) != after[key] for key in after.keys() - ignored):
            raise _overtaken(str(row))
    if before is None:
        row.delete()
    else:
        _write(change, row, before)
    return row


def _write(change: Change, row: Tracked, values: Values) -> None:
    for key, value in values.items():
        name, _, inner = key.partition(".")
        # Steps may come from an imported file, so they can set nothing but what is tracked.
        column = {each.name: each for each in row.tracked_columns()}[name]
        if inner and value is None:
            getattr(row, name).pop(inner, None)
        elif inner:
            getattr(row, name)[inner] = value
        elif isinstance(column, models.ForeignKey) and value:
            setattr(row, name, column.related_model._default_manager.get(uid=value, campaign=change.campaign))
        else:
            setattr(row, name, value)
    row.save()


def _overtaken(what: str) -> Refusal:
    return Refusal(f"That can’t be undone: {what} has changed since. Undo the later change first.")


def _lines(member: Member, current: Recording) -> Iterator[Change]:
    uid, steps = new_uid(), current.steps
    texts: dict[tuple[str, Readers], dict[str, None]] = {}
    for line in current.lines:
        texts.setdefault((line.subject, line.readers), {})[line.text] = None
    for (subject, readers), said in texts.items():
        yield Change(
            campaign_id=member.campaign_id,
            uid=uid,
            member=member,
            subject=subject,
            readers=readers,
            text="; ".join(said),
            news=current.news,
            news_entry=current.news_entry,
            replacement=current.replacement,
            undoable=current.undoable,
            steps=steps if current.undoable else [],
        )
        steps = []


def _continues_a_text(member: Member, current: Recording) -> bool:
    if not is_typing(current.steps):
        return False
    (step,), line = current.steps, current.lines[0]
    last = member.campaign.changes.filter(subject=line.subject, readers=line.readers).order_by("pk").last()
    if (
        not last
        or last.undone
        or last.member_id != member.pk
        or timezone.now() - last.created_at > ONE_SITTING
    ):
        return False
    if not is_typing(last.steps) or (last.steps[0]["uid"], last.steps[0]["after"]) != (
        step["uid"],
        step["before"],
    ):
        return False
    last.steps[0]["after"] = step["after"]
    last.save(update_fields=["steps"])
    return True
