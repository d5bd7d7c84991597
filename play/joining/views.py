"""Where an invite link leads. Chat apps open links to preview them, so only a button changes anything."""

from collections.abc import Callable
from functools import wraps

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.accounts import users
from campaign.accounts.views import form_page
from campaign.members import seats
from campaign.members.forms import ClaimForm, JoinForm, NextStepForm
from campaign.models import Campaign, Role, SeatClaim
from campaign.web import limits
from campaign.web.forms import cleaned, refusals_shown_on
from campaign.web.once import once
from campaign.web.replies import done, go_to, is_htmx
from characters.roster import creation
from rules import dice
from rules.refusal import Refusal


def invited(view: Callable[[HttpRequest, Campaign], HttpResponse]) -> Callable[..., HttpResponse]:
    """For those who hold the invite and have no seat yet. Whoever has one goes straight to it."""

    def respond(request: HttpRequest, token: str) -> HttpResponse:
        campaign = _invited_to(token, lock=request.method == "POST")
        if campaign is None and is_htmx(request):
            return go_to(request, request.path)
        if campaign is None:
            return render(request, "play/joining/old_invite.html", status=404)
        if request.user.pk and campaign.members.filter(user_id=request.user.pk).exists():
            return go_to(request, campaign.get_absolute_url())
        return view(request, campaign)

    @form_page
    @wraps(view)
    def guarded(request: HttpRequest, token: str) -> HttpResponse:
        if request.method != "POST":
            return respond(request, token)
        with transaction.atomic():
            return once(request, lambda: respond(request, token))

    return guarded


def _invited_to(token: str, *, lock: bool) -> Campaign | None:
    campaigns = Campaign.objects.filter(invite_token=token, deleted=False)
    if lock and (found := campaigns.first()):
        # By its id, since PostgreSQL logs a statement that waits too long.
        Campaign.objects.select_for_update().filter(pk=found.pk).first()
    return campaigns.first()


@invited
def join(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = JoinForm(request.POST or None, initial={"name": getattr(request.user, "name", "")})
    if form.is_valid():
        name = form.cleaned_data["name"]
        with refusals_shown_on(form):
            seats.check_name_is_free(campaign, name)
            limits.spend(request, limits.JOINS)
            member = seats.join(users.user_or_guest(request, name), campaign, name)
            if cleaned(NextStepForm(request.POST))["build"]:
                return redirect("build", campaign.pk)
            return redirect("sheet", campaign.pk, creation.create(member, {}, dice.fair).pk)
    context = {
        "campaign": campaign,
        "form": form,
        "members": campaign.seated(),
        "vacant": seats.vacant(campaign),
    }
    return render(request, "play/joining/join.html", context)


@invited
def claim_seat(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    claimable = (*campaign.seated().filter(role=Role.PLAYER), *seats.vacant(campaign))
    players = {str(member.pk): member for member in claimable}
    if request.method != "POST":
        return render(
            request, "play/joining/claim_seat.html", {"campaign": campaign, "players": players.values()}
        )
    if not (seat := players.get(cleaned(ClaimForm(request.POST))["seat"])):
        raise Refusal("Only a player’s seat can be asked for. GMs sign in with their password.")
    limits.spend(request, limits.JOINS)
    seats.claim(users.user_or_guest(request, seat.name), seat)
    return redirect("await-seat", campaign.invite_token)


@invited
def await_seat(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    claim = SeatClaim.objects.filter(seat__campaign=campaign, user_id=request.user.pk or 0).first()
    if is_htmx(request):
        return done() if claim else go_to(request, request.path)
    return render(request, "play/joining/await_seat.html", {"campaign": campaign, "claim": claim})
