import campaign.accounts.urls
import campaign.discord.urls
import campaign.feed.urls
import campaign.history.urls
import campaign.journal.urls
import campaign.log.urls
import campaign.members.urls
import campaign.random_tables.urls
import campaign.sessions.urls
import campaign.settings.urls
import campaign.web.urls

on_the_site = [
    *campaign.accounts.urls.on_the_site,
    *campaign.settings.urls.on_the_site,
    *campaign.web.urls.on_the_site,
]

in_a_campaign = [
    *campaign.discord.urls.in_a_campaign,
    *campaign.feed.urls.in_a_campaign,
    *campaign.history.urls.in_a_campaign,
    *campaign.journal.urls.in_a_campaign,
    *campaign.log.urls.in_a_campaign,
    *campaign.members.urls.in_a_campaign,
    *campaign.random_tables.urls.in_a_campaign,
    *campaign.sessions.urls.in_a_campaign,
    *campaign.settings.urls.in_a_campaign,
    *campaign.web.urls.in_a_campaign,
]
