from django.urls import path, register_converter
from django.urls.converters import StringConverter

from campaign.access import TABLE_PATTERN
from campaign.views import (
    accounts,
    choices,
    discord,
    feed,
    journal,
    members,
    rules,
    sessions,
    settings,
    tables,
    transcripts,
    uploads,
    versions,
)


class TableConverter(StringConverter):
    regex = TABLE_PATTERN


register_converter(TableConverter, "table")

site = [
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-in/<slug:token>/", accounts.follow_link, name="sign-in-link"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("account/", accounts.account, name="account"),
    path("account/delete/", accounts.delete_account, name="delete-account"),
    path("account/device-link/", accounts.device_link, name="device-link"),
    path("remember/", choices.remember, name="remember"),
    path("campaigns/new/", members.new_campaign, name="new-campaign"),
    path("campaigns/<int:campaign_id>/bin/", settings.restore_or_purge, name="campaign-bin"),
]

table = [
    path("invite/", members.members, name="members"),
    path("invite/reset/", members.reset_invite, name="reset-invite"),
    path("members/<int:member_id>/remove/", members.remove, name="remove-member"),
    path("members/<int:member_id>/role/", members.change_role, name="change-role"),
    path("claims/<int:claim_id>/", members.answer_claim, name="answer-claim"),
    path("feed/", feed.catch_up, name="catch-up"),
    path("feed/say/", feed.say, name="say"),
    path("feed/audiences/", feed.audiences, name="audiences"),
    path("feed/<slug:uid>/older/", feed.older, name="older"),
    path("feed/<slug:uid>/reveal/", feed.reveal, name="reveal"),
    path("name/", settings.name, name="campaign-name"),
    path("settings/", settings.settings, name="settings"),
    path("settings/field/", settings.rename, name="rename-campaign"),
    path("settings/delete/", settings.delete, name="delete-campaign"),
    path("discord/", discord.panel, name="discord"),
    path("discord/connect/", discord.connect, name="connect-discord"),
    path("discord/choose/", discord.choose, name="choose-mirrored"),
    path("discord/test/", discord.send_test, name="test-discord"),
    path("discord/disconnect/", discord.disconnect, name="disconnect-discord"),
    path("journal/", journal.contents, name="journal"),
    path("journal/new/", journal.create, name="new-page"),
    path("journal/<slug:page_uid>/", journal.read, name="page"),
    path("journal/<slug:page_uid>/field/", journal.save_field, name="page-field"),
    path("journal/<slug:page_uid>/done/", journal.set_done, name="quest-done"),
    path("journal/<slug:page_uid>/share/", journal.share, name="share-page"),
    path("journal/<slug:page_uid>/show/", journal.show, name="show-page"),
    path("journal/<slug:page_uid>/delete/", journal.delete, name="delete-page"),
    path("journal/<slug:page_uid>/restore/", journal.restore, name="restore-page"),
    path("journal/<slug:page_uid>/purge/", journal.purge, name="purge-page"),
    path("journal/<slug:page_uid>/picture/", journal.add_picture, name="add-picture"),
    path("pictures/<slug:picture_uid>/", journal.picture, name="picture"),
    path("pictures/<slug:picture_uid>/show/", journal.show_picture, name="show-picture"),
    path("pictures/<slug:picture_uid>/remove/", journal.remove_picture, name="remove-picture"),
    path("versions/of/<slug:text_kind>/<slug:owner>/", versions.earlier, name="versions"),
    path("versions/<slug:version_uid>/restore/", versions.restore, name="restore-version"),
    path("sessions/", sessions.sessions, name="sessions"),
    path("sessions/now/", sessions.now, name="session-now"),
    path("sessions/start/", sessions.start, name="start-session"),
    path("sessions/<int:number>/end/", sessions.end, name="end-session"),
    path("sessions/<int:number>/reopen/", sessions.reopen, name="reopen-session"),
    path("sessions/<int:number>/field/", sessions.save_field, name="session-field"),
    path("log/", sessions.log, name="log"),
    path("log/markdown/", transcripts.markdown, name="log-markdown"),
    path("log/csv/", transcripts.csv, name="log-csv"),
    path("luck/", sessions.luck, name="luck"),
    path("rules/", rules.rules, name="rules"),
    path("tables/", tables.listing, name="tables"),
    path("tables/pick/", tables.pick, name="pick-table"),
    path("tables/new/", tables.editor, name="new-table"),
    path("upload/", uploads.as_text, name="upload"),
    path("tables/preview/", tables.preview, name="preview-table"),
    path("tables/save/", tables.save, name="save-table"),
    path("tables/<slug:key>/", tables.editor, name="edit-table"),
    path("tables/<slug:key>/roll/", tables.roll, name="roll-table"),
    path("tables/<slug:key>/delete/", tables.delete, name="delete-table"),
]
