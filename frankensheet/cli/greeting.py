"""What the server prints when it starts."""

import sys
from datetime import timedelta

import segno
from django.conf import settings
from django.db import transaction

from campaign.accounts import sign_ups, users
from campaign.models import User
from frankensheet import demos, environment, postgres

DEMO_LINKS_LAST = timedelta(days=7)


def greet(*, with_demo: bool) -> None:
    local = environment.local_url(settings.HOST, settings.PORT)
    best = settings.PUBLIC_URL or settings.NETWORK_URL or local
    print(f"Frankensheet is at {local}/")
    print(f"Its data is in {'PostgreSQL' if postgres.in_use() else settings.DATA_DIR}")
    if settings.PUBLIC_URL:
        print(f"Friends elsewhere reach it at {settings.PUBLIC_URL}/")
    elif settings.NETWORK_URL:
        print(f"Phones on this network reach it at {settings.NETWORK_URL}/")
        segno.make_qr(f"{settings.NETWORK_URL}/").terminal(compact="utf" in sys.stdout.encoding.lower())
    if settings.EXPOSED and not settings.OPEN_SIGN_UPS:
        print(
            f"To sign up or try the demo, use this link, and keep it to yourself: {best}/{sign_ups.query()}"
        )
    if with_demo:
        _print_demo_links(best)
    print("Ctrl+C stops it.", flush=True)


@transaction.atomic
def _print_demo_links(site: str) -> None:
    table = demos.create(User.objects.create_guest(demos.GM_NAME))
    for role, member in (("GM", table.gm), ("Player", table.player)):
        assert member.user
        link = users.make_link(member.user, table.campaign, lasts=DEMO_LINKS_LAST, single_use=False)
        print(f"{role}: {site}{link}")
