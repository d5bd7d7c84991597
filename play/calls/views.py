from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.web.decorators import action, gm_action, gm_page
from campaign.web.forms import cleaned
from play import access
from play.calls import open_calls
from play.calls.forms import AnswerForm, CallForm, CloseForm
from play.models import OpenCall
from rules import dice
from rules.refusal import Refusal


@gm_page
def new_call(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    return render(
        request, "play/calls/call.html", {"viewer": viewer, "kind": kind, "form": _form(viewer, kind, None)}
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
    return render(request, "play/calls/odds.html", context)


@gm_action
def ask(request: HttpRequest, viewer: Viewer, kind: str) -> None:
    form = _form(viewer, kind, request.POST)
    blind = cleaned(form)["blind"] and form.kind.may_be_blind
    open_calls.ask(viewer.member, kind, form.answers(), form.edge(), form.fighters(), blind=blind)


@action
def answer(request: HttpRequest, viewer: Viewer, call_id: int) -> None:
    sent = cleaned(AnswerForm(request.POST))
    open_calls.answer(viewer.member, _call(viewer, call_id), sent["uid"], sent["option"], dice.fair)


@gm_action
def close(request: HttpRequest, viewer: Viewer, call_id: int) -> None:
    if cleaned(CloseForm(request.POST))["roll"]:
        open_calls.roll_for_the_rest(viewer.member, _call(viewer, call_id), dice.fair)
    else:
        open_calls.call_off(viewer.member, _call(viewer, call_id))


def _form(viewer: Viewer, kind: str, data: Any) -> CallForm:
    party = access.allies(viewer.campaign)
    if kind not in (kinds := open_calls.kinds(viewer.campaign, party)):
        raise Http404
    return CallForm(kinds[kind], party, data)


def _call(viewer: Viewer, call_id: int) -> OpenCall:
    return get_object_or_404(viewer.campaign.calls, pk=call_id)
