from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.history.recorder import undoable
from campaign.web.decorators import action, page
from campaign.web.edits import Edit
from campaign.web.forms import cleaned
from campaign.web.replies import done
from characters import access
from characters.sheet import editing
from characters.spells import casting, spellcraft
from characters.spells.forms import CastForm, NewSpellForm, SpellForm, WordForm, WordsForm
from rules import dice
from rules.parts import spell_cards
from rules.refusal import Refusal


@action
@undoable
def add_words(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    words = spell_cards.split_words(cleaned(WordsForm(request.POST))["words"])
    if not editing.learn_words(viewer.member, character, words):
        raise Refusal(f"There is no word there that is new to {character}.")


@action
@undoable
def forget_word(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    editing.forget_word(viewer.member, character, cleaned(WordForm(request.POST))["word"])


@page
def blank_card(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.editable(viewer, character_id)
    context = {
        "viewer": viewer,
        "character": character,
        "pricing": spellcraft.card_rules(character).pricing,
        "is_free": spellcraft.has_free_spell(character),
        "materials": spellcraft.materials(character),
    }
    return render(request, "characters/spells/new_spell.html", context)


@page
def quote(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = access.editable(viewer, character_id)
    context: dict[str, Any] = {"character": character, "pricing": spellcraft.card_rules(character).pricing}
    form = SpellForm(request.GET)
    if not form.has_error("name", "required"):
        try:
            spell = cleaned(form)
            context["quote"] = spellcraft.quote(
                viewer.member, character, spell["name"], form.offered(), waive=spell["waive"]
            )
        except Refusal as refusal:
            context["problem"] = str(refusal)
    return render(request, "characters/spells/new_spell.html#quote", context)


@action
def make(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    character = access.editable(viewer, character_id)
    form = NewSpellForm(request.POST)
    sent = cleaned(form)
    spellcraft.make(
        viewer.member, character, sent["name"], sent["intent"], form.offered(), waive=sent["waive"]
    )


@action
@undoable
def reword(request: HttpRequest, viewer: Viewer, character_id: int, spell_id: int) -> None:
    spellcraft.reword(access.editable_spell(viewer, character_id, spell_id), Edit.sent_in(request))


@action
def withdraw(request: HttpRequest, viewer: Viewer, character_id: int, spell_id: int) -> None:
    spellcraft.withdraw(viewer.member, access.editable_spell(viewer, character_id, spell_id))


@action
def cast(request: HttpRequest, viewer: Viewer, character_id: int, spell_id: int) -> HttpResponse:
    spell = access.editable_spell(viewer, character_id, spell_id)
    sent = cleaned(CastForm(request.POST))
    way, boost, first = sent["way"], sent["boost"], not sent["again"]
    return done(casting.cast(viewer.member, spell, dice.fair, as_first=first, way=way, boost=boost))


@action
@undoable
def learn(request: HttpRequest, viewer: Viewer, character_id: int) -> None:
    name = cleaned(SpellForm(request.POST))["name"]
    spellcraft.learn(viewer.member, access.editable(viewer, character_id), name)


@action
@undoable
def forget(request: HttpRequest, viewer: Viewer, character_id: int, spell_id: int) -> None:
    spellcraft.forget(viewer.member, access.editable_spell(viewer, character_id, spell_id))
