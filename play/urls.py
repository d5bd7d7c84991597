import play.archive.urls
import play.calls.urls
import play.encounters.urls
import play.exploration.urls
import play.house_rules.urls
import play.joining.urls
import play.party.urls
import play.recaps.urls
import play.search.urls

on_the_site = [
    *play.archive.urls.on_the_site,
    *play.joining.urls.on_the_site,
]

in_a_campaign = [
    *play.archive.urls.in_a_campaign,
    *play.calls.urls.in_a_campaign,
    *play.encounters.urls.in_a_campaign,
    *play.exploration.urls.in_a_campaign,
    *play.house_rules.urls.in_a_campaign,
    *play.party.urls.in_a_campaign,
    *play.recaps.urls.in_a_campaign,
    *play.search.urls.in_a_campaign,
]
