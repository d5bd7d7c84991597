"""Grows the demo N times by 100,000 entries, 200 sessions, 1,000 pages and 30 characters."""

import os
import random
import sys
from datetime import timedelta

import django


def grow(times: int) -> None:
    from django.db import connection

    from campaign.accounts import users
    from campaign.feed import luck
    from campaign.journal import pages
    from campaign.models import Entry, GameSession, Link, Page, PageName, Tally, User
    from campaign.models.campaigns import new_uid
    from characters.models import GmSide
    from characters.roster import creation
    from frankensheet import demos
    from rules import dice

    demo = demos.create(User.objects.create_guest("GM"))
    campaign, chance = demo.campaign, random.Random(0)
    for number in range(30 * times):
        character = creation.create(demo.player, {}, dice.fair)
        for name in ("Open", "Hush", "Bind"):
            GmSide.objects.create(spell=character.spells.create(name=f"{name} {number}", state="intended"))
        character.fate = "dead" if number > 2 else ""
        character.save()

    vocabulary = " ".join(campaign.entries.values_list("words", flat=True)).split()
    for number in range(1000 * times):
        body = " ".join(chance.choices(vocabulary, k=300)) + " [[The Ferryman]]"
        page = Page(
            campaign=campaign,
            author=demo.gm,
            kind=chance.choice(list(pages.KINDS.values())),
            title=f"Page {number}",
            body=body,
        )
        page.index()
        page.save()
        PageName.objects.create(page=page, folded=page.title.casefold(), secret=False)
        Link.objects.create(page=page, folded="the ferryman", secret=False)

    # Each further night repeats the demo's entries under new ids.
    luck.fold(campaign.pk)
    played = list(campaign.entries.filter(replaces="").exclude(kind="arrival"))
    campaign.refresh_from_db()
    campaign.sessions.filter(last_sequence=None).update(last_sequence=campaign.sequence)
    columns = ", ".join(
        f.attname for f in Entry._meta.concrete_fields if f.name not in ("id", "uid", "sequence")
    )
    copy = f"""INSERT INTO campaign_entry (uid, sequence, {columns})
        SELECT %s, %s, {columns} FROM campaign_entry WHERE id = %s"""
    for number in range(4, 200 * times + 4):
        first, campaign.sequence = campaign.sequence + 1, campaign.sequence + 500
        with connection.cursor() as cursor:
            cursor.executemany(copy, [(new_uid(), first + n, chance.choice(played).pk) for n in range(500)])
        GameSession.objects.create(
            campaign=campaign, number=number, first_sequence=first, last_sequence=campaign.sequence
        )
    campaign.is_demo = False  # or the server would sweep it away for its age
    campaign.save()
    # The tally stands as play would have left it at its worst: one entry short of the next fold.
    Tally.objects.update(sequence=max(campaign.sequence - luck.FOLD_EVERY + 1, 0))
    for member in (demo.gm, demo.player):
        assert member.user
        print(users.make_link(member.user, campaign, lasts=timedelta(days=1)))


if __name__ == "__main__":
    os.environ.update(FRANKENSHEET_DATA=sys.argv[1], DJANGO_SETTINGS_MODULE="frankensheet.settings")
    django.setup()
    from django.db import connection, transaction

    with transaction.atomic():
        grow(int(sys.argv[2]))
    # Play never leaves a write-ahead log of this size for a restart to read.
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
