from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import Viewer
from campaign.feed import chat
from campaign.web.decorators import action, gm_action, gm_page
from campaign.web.edits import NumberField, clean
from campaign.web.forms import cleaned
from play import access
from play.exploration import clock, conversations, rests
from play.exploration.forms import ConversationForm
from play.models import Conversation
from rules import dice

A_YEAR = 365 * 24 * 60
MINUTES = NumberField("Time", -A_YEAR, A_YEAR)
UNITS = {"minutes": 1, "hours": 60, "days": 24 * 60}


@gm_action
def advance(request: HttpRequest, viewer: Viewer) -> None:
    unit = UNITS.get(request.POST.get("unit", ""), 1)
    amount = clean(MINUTES, request.POST.get("amount", ""))
    clock.advance(viewer.member, clean(MINUTES, str(amount * unit)))


@gm_page
def who_rests(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    party = access.allies(viewer.campaign)
    context = {"viewer": viewer, "party": party, "perils": clock.perils(party)}
    return render(request, "play/rest.html", context)


@action
def rest(request: HttpRequest, viewer: Viewer) -> None:
    allies = access.controlled_allies(viewer.member, request.POST.getlist("called"))
    rests.rest(viewer.member, allies, dice.fair, night="night" in request.POST, drink="drink" in request.POST)


@action
def tend(request: HttpRequest, viewer: Viewer) -> None:
    clock.tend(viewer.member, access.find(viewer.member, request.POST.get("uid", "")))


@gm_page
def new_conversation(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "play/conversation.html", {"viewer": viewer})


@gm_action
def begin_conversation(request: HttpRequest, viewer: Viewer) -> None:
    typed = cleaned(ConversationForm(request.POST))
    privacy = chat.privacy_for(viewer.member, request.POST.get("to", ""))
    npc = typed["npc"] or "A stranger"
    conversations.begin(viewer.member, npc, typed["modifier"] or 0, privacy, dice.fair)


@gm_action
def count_exchange(request: HttpRequest, viewer: Viewer) -> None:
    conversation = get_object_or_404(Conversation, campaign=viewer.campaign)
    conversations.count(viewer.member, conversation, 1 if "back" in request.POST else -1)


@gm_action
def end_conversation(request: HttpRequest, viewer: Viewer) -> None:
    conversations.end(get_object_or_404(Conversation, campaign=viewer.campaign))
