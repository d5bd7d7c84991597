"""The people in every test: a GM, two players, and an outsider who runs a campaign of their own."""

import html
import json

from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from campaign.feed import reading
from campaign.feed.drawing import render_entries
from campaign.members import seats
from campaign.models import Entry
from tests.factories import CampaignFactory, CharacterFactory, MemberFactory, UserFactory


def words(markup):
    """What a reader sees, on one line."""
    text = markup.text if hasattr(markup, "text") else markup
    return " ".join(html.unescape(strip_tags(text.replace("<", " <"))).split())


def notice(response):
    return json.loads(response["HX-Trigger"])["notice"]["text"]


def fresh(row):
    return type(row).objects.get(pk=row.pk)


class Seat:
    """A member and their browser. Routes are named, and their arguments may be rows."""

    def __init__(self, member):
        self.member = member
        self.table = str(member.campaign_id)
        self.client = Client()
        self.client.force_login(member.user, "django.contrib.auth.backends.ModelBackend")

    def url(self, route, *arguments):
        return reverse(route, args=[self.table, *(getattr(row, "pk", row) for row in arguments)])

    def get(self, route, /, *arguments, **query):
        return self.client.get(self.url(route, *arguments), query)

    def post(self, route, /, *arguments, **fields):
        return self.client.post(self.url(route, *arguments), fields, headers={"HX-Request": "true"})

    def do(self, route, /, *arguments, **fields):
        response = self.post(route, *arguments, **fields)
        assert response.status_code in (200, 204), response.text
        return response

    def refused(self, route, /, *arguments, **fields):
        response = self.post(route, *arguments, **fields)
        assert response.status_code == 422, response.text
        return response.text

    def say(self, line, to="everyone"):
        self.do("say", line=line, to=to)
        return Entry.objects.latest("pk")

    def feed(self):
        member = fresh(self.member)
        return [words(render_entries([entry], member)) for entry in reading.before(member)]


class Table:
    def __init__(self, **campaign):
        self.campaign = CampaignFactory.build(**campaign)
        self.gm = Seat(seats.found(UserFactory(name="Morgan"), self.campaign))
        self.ana = Seat(MemberFactory(campaign=self.campaign, name="Ana"))
        self.kit = Seat(MemberFactory(campaign=self.campaign, name="Kit"))
        self.outsider = Seat(
            seats.found(UserFactory(name="Outsider"), CampaignFactory.build(name="Elsewhere"))
        )
        self.odile = CharacterFactory(player=self.ana.member, name="Odile")
        self.bram = CharacterFactory(player=self.kit.member, name="Bram")
