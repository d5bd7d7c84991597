import characters.gear.urls
import characters.health.urls
import characters.history.urls
import characters.loot.urls
import characters.paper.urls
import characters.roster.urls
import characters.sheet.urls
import characters.spells.urls

in_a_campaign = [
    *characters.sheet.urls.in_a_campaign,  # first, since rolls and edits are the commonest requests
    *characters.gear.urls.in_a_campaign,
    *characters.health.urls.in_a_campaign,
    *characters.history.urls.in_a_campaign,
    *characters.loot.urls.in_a_campaign,
    *characters.paper.urls.in_a_campaign,
    *characters.roster.urls.in_a_campaign,
    *characters.spells.urls.in_a_campaign,
]
