from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign import talk
from campaign.access import Viewer, action, gm_action, gm_page, page
from campaign.forms import cleaned
from play import calls, conversations, fighters
from play import prompts as waiting
from play.forms import CallForm, ConversationForm
from play.models import Conversation, OpenCall
from rules import dice
from rules.refusal import Refusal


@page
def prompts(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/prompts.html", waiting.gather(viewer))


@gm_page
def new_call(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    return render(
        request, "play/call.html", {"viewer": viewer, "kind": kind, "form": _form(viewer, kind, None)}
    )


@gm_page
def odds(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    """What each would roll, and the party's chance, before the GM asks."""
    form = _form(viewer, kind, request.GET)
    context: dict[str, Any]
    try:
        rules = form.call()
        offers = [(fighter, rules.offer(fighter.sheet)) for fighter in form.fighters()]
        chance = rules.chance([offer for _, offer in offers])
        context = {"offers": offers, "brief": rules.brief(len(offers)), "chance": chance}
    except Refusal as refusal:
        context = {"problem": str(refusal)}
    return render(request, "play/call.html#odds", context)


@gm_action
def ask(request: HttpRequest, viewer: Viewer, kind: str) -> None:
    form = _form(viewer, kind, request.POST)
    blind = cleaned(form)["blind"] and form.kind.may_be_blind
    calls.ask(viewer.member, kind, form.answers(), form.edge(), form.fighters(), blind=blind)


@action
def answer(request: HttpRequest, viewer: Viewer, call_id: int) -> None:
    uid, option = request.POST.get("uid", ""), request.POST.get("option", "")
    calls.answer(viewer.member, _call(viewer, call_id), uid, option, dice.fair)


@gm_action
def close(request: HttpRequest, viewer: Viewer, call_id: int) -> None:
    if "roll" in request.POST:
        calls.roll_for_the_rest(viewer.member, _call(viewer, call_id), dice.fair)
    else:
        calls.call_off(viewer.member, _call(viewer, call_id))


@gm_page
def new_conversation(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/conversation.html", {"viewer": viewer})


@gm_action
def begin_conversation(request: HttpRequest, viewer: Viewer) -> None:
    typed = cleaned(ConversationForm(request.POST))
    privacy = talk.privacy_for(viewer.member, request.POST.get("to", ""))
    npc = typed["npc"] or "A stranger"
    conversations.begin(viewer.member, npc, typed["modifier"] or 0, privacy, dice.fair)


@gm_action
def count_exchange(request: HttpRequest, viewer: Viewer) -> None:
    conversation = get_object_or_404(Conversation, campaign=viewer.campaign)
    conversations.count(viewer.member, conversation, 1 if "back" in request.POST else -1)


@gm_action
def end_conversation(request: HttpRequest, viewer: Viewer) -> None:
    conversations.end(get_object_or_404(Conversation, campaign=viewer.campaign))


def _form(viewer: Viewer, kind: str, data: Any) -> CallForm:
    party = fighters.party(viewer.campaign)
    if kind not in (kinds := calls.kinds(viewer.campaign, party)):
        raise Http404
    return CallForm(kinds[kind], party, data)


def _call(viewer: Viewer, call_id: int) -> OpenCall:
    return get_object_or_404(viewer.campaign.calls, pk=call_id)
