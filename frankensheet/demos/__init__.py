"""Campaigns in mid-play, made with the same actions as any other, but with loaded dice."""

from campaign.members import seats
from campaign.models import Campaign, User
from frankensheet.demos import red_marches, salt_road
from frankensheet.demos.stage import Demo

GM_NAME = "GM"

# By the rule system's key. A demo is optional.
STORIES = {
    red_marches.SYSTEM: (red_marches.NAME, red_marches.play),
    salt_road.SYSTEM: (salt_road.NAME, salt_road.play),
}
USUAL = red_marches.SYSTEM


def create(host: User, system_key: str = USUAL) -> Demo:
    name, play = STORIES[system_key]
    campaign = Campaign(name=name, system_key=system_key, is_demo=True)
    gm = seats.found(host, campaign)
    return Demo(campaign, gm, play(gm))
