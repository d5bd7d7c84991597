from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.web.decorators import action, gm_action, gm_page
from campaign.web.forms import cleaned
from play import access
from play.exploration import clock, conversations, rests
from play.exploration.forms import ClockForm, ConversationForm, ExchangeForm, RestForm, TendForm
from play.models import Conversation
from rules import dice


@gm_action
def advance(request: HttpRequest, viewer: Viewer) -> None:
    clock.advance(viewer.member, ClockForm(request.POST).minutes())


@gm_page
def who_rests(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    party = access.allies(viewer.campaign)
    context = {"viewer": viewer, "party": party, "perils": clock.perils(party)}
    return render(request, "play/exploration/rest.html", context)


@action
def rest(request: HttpRequest, viewer: Viewer) -> None:
    sent = cleaned(RestForm(request.POST))
    allies = access.controlled_allies(viewer.member, sent["called"])
    rests.rest(viewer.member, allies, dice.fair, night=sent["night"], drink=sent["drink"])


@action
def tend(request: HttpRequest, viewer: Viewer) -> None:
    clock.tend(viewer.member, access.find(viewer.member, cleaned(TendForm(request.POST))["uid"]))


@gm_page
def new_conversation(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/exploration/conversation.html", {"viewer": viewer})


@gm_action
def begin_conversation(request: HttpRequest, viewer: Viewer) -> None:
    form = ConversationForm(request.POST)
    typed, privacy = cleaned(form), form.privacy(viewer.member)
    npc = typed["npc"] or "A stranger"
    conversations.begin(viewer.member, npc, typed["modifier"] or 0, privacy, dice.fair)


@gm_action
def count_exchange(request: HttpRequest, viewer: Viewer) -> None:
    conversation = get_object_or_404(Conversation, campaign=viewer.campaign)
    conversations.count(viewer.member, conversation, 1 if cleaned(ExchangeForm(request.POST))["back"] else -1)


@gm_action
def end_conversation(request: HttpRequest, viewer: Viewer) -> None:
    conversations.end(get_object_or_404(Conversation, campaign=viewer.campaign))
