"""Who sits at the table: joining, roles, removal, and getting a lost seat back."""

import secrets

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaign.feed import posting
from campaign.live import hub
from campaign.members.entries import SEATING
from campaign.models import Campaign, Member, Role, SeatClaim, User
from campaign.models.accounts import fold, new_token
from campaign.web import limits
from rules.refusal import Refusal

MOST_CLAIMS = 10


def found(user: User, campaign: Campaign) -> Member:
    campaign.save()
    owner = Member.objects.create(campaign=campaign, user=user, name=user.name, role=Role.OWNER)
    user.let_in()
    posting.post(owner, SEATING(f"sets the table for {campaign}"))
    return owner


def check_name_is_free(campaign: Campaign, name: str) -> None:
    """A seat that waits for its player keeps their name."""
    if any(fold(member.name) == fold(name) for member in campaign.members.filter(removed=False)):
        raise Refusal(
            f"Someone called {name} already has a seat. "
            "If that’s you, choose “I already play here”. If not, add an initial."
        )


def join(user: User, campaign: Campaign, name: str) -> Member:
    check_name_is_free(campaign, name)
    if campaign.members.filter(removed=False).count() >= limits.SEATS_A_CAMPAIGN:
        raise Refusal(f"A campaign has at most {limits.SEATS_A_CAMPAIGN} seats. Ask the GM to free one.")
    member = Member.objects.create(campaign=campaign, user=user, name=name)
    _drop_claims(campaign, user=user)
    posting.post(member, SEATING("takes a seat"))
    return member


def reset_invite(campaign: Campaign) -> None:
    campaign.invite_token = new_token()
    campaign.save(update_fields=["invite_token"])
    _drop_claims(campaign)


def remove(gm: Member, member: Member) -> None:
    """Their characters stay for the GM to hand on. The invite is reset, or they could walk back in."""
    if member.is_owner:
        raise Refusal("The owner can’t be removed. They can pass the campaign on first.")
    if member.is_gm:
        _check_owner(gm)
    if member.user_id:
        reset_invite(gm.campaign)
    vacate(member)
    posting.post(gm, SEATING(f"removes {member} from the table"))


def vacate(member: Member) -> None:
    member.user, member.role, member.removed = None, Role.PLAYER, True
    _save_and_unseat(member)
    _drop_claims(member.campaign, seat=member)


def change_role(owner: Member, member: Member, role: Role) -> None:
    _check_owner(owner)
    if member.role == role:
        return
    if member.is_owner:
        raise Refusal("A campaign always has an owner. Pass it on to someone else first.")
    if role != Role.PLAYER and (member.user is None or member.user.is_guest):
        raise Refusal(f"A GM needs a password. {member} can set one on their account page.")
    if role == Role.OWNER and member.user:
        member.user.let_in()
        owner.role = Role.GM
        _save_and_unseat(owner)
    member.role = role
    _save_and_unseat(member)
    _drop_claims(owner.campaign, seat=member)
    news = {
        Role.OWNER: f"passes the campaign to {member}",
        Role.GM: f"makes {member} a co-GM",
        Role.PLAYER: f"makes {member} a player",
    }
    posting.post(owner, SEATING(news[role]))


def vacant(campaign: Campaign) -> QuerySet[Member]:
    """Seats that wait for their players, after an import."""
    return campaign.members.filter(user=None, removed=False).order_by("pk")


def claim(user: User, seat: Member) -> None:
    _check_claimable(seat)
    _drop_claims(seat.campaign, user=user)
    taken = set(SeatClaim.objects.filter(seat__campaign=seat.campaign).values_list("code", flat=True))
    if len(taken) >= MOST_CLAIMS:
        raise Refusal("Too many people are waiting for the GM’s answer. Ask the GM to deal with them first.")
    code = secrets.choice([code for code in map(str, range(100, 1000)) if code not in taken])
    SeatClaim.objects.create(seat=seat, user=user, code=code)


def grant(gm: Member, claim: SeatClaim) -> None:
    """Move the seat, and nothing else: the old account keeps its password and its other campaigns."""
    seat = claim.seat
    _check_claimable(seat)
    if not seat.user_id and any(fold(other.name) == fold(seat.name) for other in gm.campaign.seated()):
        raise Refusal(f"Someone else at the table is called {seat}. Ask them to change their name first.")
    seat.user, seat.role = claim.user, Role.PLAYER  # an imported co-GM's seat is empty, but still a GM's
    _save_and_unseat(seat)
    _drop_claims(gm.campaign, seat=seat)
    posting.post(gm, SEATING(f"gives {seat} their seat back"))


def turn_down(claim: SeatClaim) -> None:
    _drop_claims(claim.seat.campaign, pk=claim.pk)


def rename(user: User) -> None:
    for seat in user.seats.select_related("campaign").select_for_update(of=["campaign"]):
        if fold(seat.name) != fold(user.name):
            check_name_is_free(seat.campaign, user.name)
        if seat.name != user.name:
            posting.post(seat, SEATING(f"is now called {user.name}"))
            seat.name = user.name
            _save_and_unseat(seat)


def announce_password(user: User) -> None:
    """With one they can be made a co-GM, which the owner's Invite page now offers."""
    for seat in user.seats.all():
        seat.announce()


def close_sockets(user: User) -> None:
    """After a sign-out. The user's other devices reconnect by themselves."""
    for seat in user.seats.all():
        hub.publish(seat.campaign_id, hub.Unseated(seat.pk))


def _check_owner(member: Member) -> None:
    if not member.is_owner:
        raise PermissionDenied("Only the campaign’s owner decides who its GMs are.")


def _check_claimable(seat: Member) -> None:
    if seat.removed:
        raise Refusal(f"{seat} was removed from the table, so that seat is gone.")
    if seat.is_gm and seat.user_id:
        raise Refusal("A GM’s seat can’t be handed over. GMs sign in with their password.")


def _save_and_unseat(member: Member) -> None:
    member.save()
    hub.publish(member.campaign_id, hub.Unseated(member.pk))


def _drop_claims(campaign: Campaign, **which: object) -> None:
    for claim in SeatClaim.objects.filter(seat__campaign=campaign, **which):
        claim.delete()
