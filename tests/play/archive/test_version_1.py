import gzip
import json

from campaign.history import versions
from campaign.models import Role
from tests.play.archive.test_archive import FIXTURES, imported, resealed

FIRST = next(file for file in FIXTURES if file.stem == "version-1")


def test_its_versions_of_pages_come_in_and_none_from_before_a_gms_change_is_for_players(table):
    header, *lines, _ = gzip.decompress(FIRST.read_bytes()).splitlines(keepends=True)
    records = [json.loads(line) for line in lines]
    roles = [values["role"] for part, values in records if part == "member"]
    gm, player = roles.index(Role.OWNER) + 1, roles.index(Role.PLAYER) + 1
    when = {"page": 1, "replaced_at": "2026-01-01T20:00:00+00:00"}
    added = [
        ["page_name", {"page": 1, "folded": "knave’s keep", "secret": False}],
        ["page_version", when | {"replaced_by": player, "secret": False, "body": "With the secret"}],
        ["page_version", when | {"replaced_by": gm, "secret": True, "body": "Still with it"}],
        ["page_version", when | {"replaced_by": player, "secret": False, "body": "Since"}],
    ]
    place = [part for part, _ in records].index("link")
    lines[place:place] = [json.dumps(record).encode() + b"\n" for record in added]

    owner = imported(table, resealed([header, *lines]))

    campaign = owner.member.campaign
    page = campaign.pages.earliest("pk")
    assert page.names.filter(folded="knave's keep").exists()
    assert owner.get("versions", "page", page.uid).text.count(">Restore<") == 3
    assert [each.text for each in versions.readable(campaign.members.filter(role=Role.PLAYER)[0])] == [
        "Since"
    ]
