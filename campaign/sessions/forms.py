from django import forms

from campaign.sessions import game_sessions


class StartForm(forms.Form):
    title = game_sessions.FIELDS["title"]
