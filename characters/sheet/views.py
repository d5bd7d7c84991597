from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.live.panels import render_page
from campaign.web.decorators import action, page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from characters import access
from characters.models import Spell
from characters.sheet import editing, rolling
from characters.sheet.forms import AdjustForm, CheckForm, EdgeForm, RemoveSkillForm, SkillForm, edge_in
from rules import dice
from rules.parts.casting import Way
from rules.rule_set import RuleSystem
from rules.sheet import Edge, Option, Sheet


@page
def sheet(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.readable(viewer, character_id)
    system = character.system
    # The odds follow the step and modifier as they are typed; a half-typed one counts as none.
    form = EdgeForm(request.GET)
    edge = form.edge() if request.GET and form.is_valid() else Edge()
    may_edit = access.controls(viewer.member, character)
    sheet = character.sheet
    party = access.names(viewer)
    context = {
        "character": character,
        "here": request.path,
        "system": system,
        "derived": system.derive(sheet, edge),
        "is_keeper": may_edit,
        "can_edit": may_edit and not character.fate,
        "cards": [_card(spell, sheet, system) for spell in character.cards],
        "boosts": system.casting.boosts(sheet) if system.casting else {},
        "drink": system.resting.drink(sheet) if system.resting else None,
        "wounds": character.kept_wounds,
        "party": party,
        "siblings": [each for each in party if each.player_id == character.player_id],
    }
    return render_page(request, viewer, "characters/sheet/sheet.html", context)


def _card(spell: Spell, sheet: Sheet, system: RuleSystem) -> tuple[Spell, Option | None, Sequence[Way]]:
    odds = system.spell_cards.first_cast_odds(sheet, spell.modifier) if system.spell_cards else None
    ways = system.casting.ways(sheet, spell.name, settled=spell.is_settled) if system.casting else ()
    return spell, odds, ways


@action
@undoable
def save_field(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    editing.save(viewer.member, access.editable(viewer, character_id), Edit.sent_in(request), dice.fair)


@action
@undoable
def adjust(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    change = cleaned(AdjustForm(request.POST))
    editing.adjust(viewer.member, character, change["counter"], change["sign"] * change["amount"], dice.fair)


@action
def roll(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    form, edge = CheckForm(request.POST), edge_in(request.POST)
    privacy = form.privacy(viewer.member)
    rolling.check(viewer.member, character, cleaned(form)["option"], edge, privacy, dice.fair)


@action
@undoable
def add_skill(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    editing.add_skill(viewer.member, character, cleaned(SkillForm(request.POST))["skill"])


@action
@undoable
def remove_skill(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    editing.remove_skill(viewer.member, character, cleaned(RemoveSkillForm(request.POST))["skill"])
