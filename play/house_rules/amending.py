"""Changing a campaign's rules."""

from functools import partial

from django.http import Http404

from campaign.access import Viewer
from campaign.feed import posting
from campaign.feed.audience import EVERYONE
from campaign.feed.kinds import Body
from campaign.history import versions
from campaign.history.versions import LongText, Restorable
from campaign.models import Member
from campaign.random_tables.entries import HOUSE_RULE
from campaign.web.edits import Conflict, Edit, ProseField, clean
from characters.models import load_gear
from characters.sheet import house_rules
from rules.parts.house_rules import HouseRule
from rules.refusal import Refusal

TEXT = ProseField("A house rule", 10_000)


def edit(gm: Member, edit: Edit) -> None:
    rule = _find(gm, edit.name)
    value = _tidied(rule, edit.typed)
    if rule.current not in (value, edit.base) and rule.current != _tidied(rule, edit.base):
        raise Conflict(rule.current)
    _set(gm, rule, value)


def reset(gm: Member, key: str) -> None:
    rule = _find(gm, key)
    _set(gm, rule, rule.default)


@versions.finds("house-rule")
def _find_versions(viewer: Viewer, key: str) -> Restorable:
    gm, rule = viewer.member, viewer.campaign.system.house_rules.get(key)
    if not viewer.is_gm or not rule:
        raise Http404
    return Restorable(_long_text(gm, rule), rule.label, partial(_set, gm, rule), partial(_tidied, rule))


def _long_text(gm: Member, rule: HouseRule) -> LongText:
    return LongText(gm.campaign_id, "house-rule", rule.key, rule.current, EVERYONE)


def _find(gm: Member, key: str) -> HouseRule:
    if rule := gm.campaign.system.house_rules.get(key):
        return rule
    raise Refusal("These rules have no such setting.")


def _tidied(rule: HouseRule, text: str) -> str:
    return rule.kind.show(rule.kind.read(clean(TEXT, text)))


def _set(gm: Member, rule: HouseRule, value: str) -> None:
    campaign = gm.campaign
    if value == rule.current:
        return
    if rule.kind.widget == "block":
        versions.keep(gm, _long_text(gm, rule), value)
    campaign.house_rules[rule.key] = value
    if value == rule.default:
        del campaign.house_rules[rule.key]
    campaign.save(update_fields=["house_rules"])
    change = f"{rule.current or 'none'} → {value or 'none'}"
    is_long = len(change) >= 200
    account = f"{rule.label}: {'see the rules page' if is_long else change}"
    # A reset discards the GM's long text, so the entry keeps a copy for GMs.
    is_dropped = is_long and value == rule.default
    kept = Body(card={"name": f"{rule.label}, until now", "text": rule.current}) if is_dropped else None
    posting.post(gm, HOUSE_RULE("changes a house rule", account=account), secret=kept)
    load_gear(characters := list(campaign.characters.select_related("player")))
    for character in characters:
        house_rules.conform(character)
