"""An encounter, round by round."""

from dataclasses import asdict

from campaign.feed import posting
from campaign.feed.kinds import Body
from campaign.models import Campaign, Member
from characters.gear import fetching
from characters.models import Character
from play import access
from play.encounters import creatures
from play.encounters.entries import ENCOUNTER_END, INITIATIVE
from play.models import Round
from rules.dice import Die, Roll, Roller
from rules.parts.initiative import SideInitiative
from rules.refusal import Refusal


def advance(gm: Member, from_round: int, roller: Roller) -> None:
    """`from_round` is the round on the GM's screen, so that two GMs pressing at once pass one round."""
    campaign = gm.campaign
    if from_round != campaign.round:
        raise Refusal("The round has just changed, so nothing more was rolled.")
    _set_round(campaign, campaign.round + 1)
    Round.objects.filter(campaign=campaign).delete()
    campaign.current_round = current = Round(campaign=campaign)
    if rules := campaign.system.side_initiative:
        _roll_for_sides(gm, current, rules, roller)
    else:
        posting.post(gm, INITIATIVE("Plans, everyone"), speaker=f"Round {campaign.round} ·")
    current.save()
    for character in _digging(campaign):
        fetching.pass_a_round(character)


def end(gm: Member) -> None:
    """The foes leave and the hirelings stay. Players who never saw an encounter don't hear of its end."""
    campaign = gm.campaign
    foes = access.foes(gm, hidden_too=False)
    campaign.creatures.filter(is_hireling=False).delete()
    campaign.announce()
    if not (rounds := campaign.round) and not foes:
        return
    Round.objects.filter(campaign=campaign).delete()
    _set_round(campaign, 0)
    news = "ends the encounter"
    if rounds:
        news += " after 1 round" if rounds == 1 else f" after {rounds} rounds"
    posting.post(gm, ENCOUNTER_END(news, rounds=rounds, creatures=creatures.by_uid(foes)))
    for character in _digging(campaign):
        fetching.finish(character)


def _roll_for_sides(gm: Member, current: Round, rules: SideInitiative, roller: Roller) -> None:
    party = [fighter for fighter in access.allies(gm.campaign) if fighter.can_act]
    foes = [foe for foe in access.foes(gm, hidden_too=True) if foe.can_act]
    if not foes:
        raise Refusal("No foe is able to act. Add one, or end the encounter.")
    if not party:
        raise Refusal("Nobody in the party is able to act. Heal someone, or end the encounter.")
    order = rules.roll([ally.sheet for ally in party], [foe.sheet for foe in foes], roller)
    current.verdict = asdict(order.verdict)
    lookout = party[order.party.place]
    ours = {**lookout.row, "roll": order.party.roll}
    # Naming the foe, or drawing its die, would tell players its Alertness or that one is hidden.
    face = order.foes.roll.total
    theirs = {"name": "Foes", "roll": Roll((Die(0, face),), face)}
    news = INITIATIVE("Initiative", rows=[ours, theirs], verdict=order.verdict)
    secret = Body(rows=[ours, {"name": str(foes[order.foes.place]), "roll": order.foes.roll}])
    posting.post(gm, news, speaker=f"Round {gm.campaign.round} ·", secret=secret)


def _set_round(campaign: Campaign, number: int) -> None:
    campaign.round = number
    campaign.save(update_fields=["round"])


def _digging(campaign: Campaign) -> list[Character]:
    fetched = campaign.items.filter(rounds_to_fetch__isnull=False)
    return list(campaign.characters.filter(pk__in=fetched.values("character")))
