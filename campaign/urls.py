from django.urls import path, register_converter
from django.urls.converters import StringConverter

from campaign.access import TABLE_PATTERN
from campaign.views import accounts, feed, members


class TableConverter(StringConverter):
    regex = TABLE_PATTERN


register_converter(TableConverter, "table")

site = [
    path("", accounts.home, name="home"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-in/<slug:token>/", accounts.follow_link, name="sign-in-link"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("account/", accounts.account, name="account"),
    path("account/device-link/", accounts.device_link, name="device-link"),
    path("campaigns/new/", members.new_campaign, name="new-campaign"),
]

table = [
    path("invite/", members.members, name="members"),
    path("invite/reset/", members.reset_invite, name="reset-invite"),
    path("members/<int:member_id>/remove/", members.remove, name="remove-member"),
    path("members/<int:member_id>/role/", members.change_role, name="change-role"),
    path("claims/", members.claims, name="claims"),
    path("claims/<int:claim_id>/", members.answer_claim, name="answer-claim"),
    path("feed/", feed.catch_up, name="catch-up"),
    path("feed/say/", feed.say, name="say"),
    path("feed/audiences/", feed.audiences, name="audiences"),
    path("feed/<slug:uid>/older/", feed.older, name="older"),
    path("feed/<slug:uid>/reveal/", feed.reveal, name="reveal"),
]
