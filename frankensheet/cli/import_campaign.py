"""`frankensheet import`: for an export of any size, without a browser."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from frankensheet.backups import lock
from frankensheet.cli import data_folder
from frankensheet.server import serving
from rules.refusal import Refusal

if TYPE_CHECKING:
    from campaign.models import User


def add_to(commands: data_folder.Commands) -> None:
    parser = data_folder.add_command(
        commands, "import", "make a campaign from an export, even while people play"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--owner", metavar="NAME", help="the name that its GM signs in with, if there are several GMs here"
    )
    parser.set_defaults(run=_import)


def _import(arguments: argparse.Namespace) -> None:
    data_folder.set_up_existing(arguments)
    lock.share()
    serving.migrate()

    from play.archive import reading  # needs the models, so it waits for Django's set-up

    owner = _owner(arguments.owner)
    try:
        with arguments.file.open("rb") as file:
            *_, campaign = reading.read(file, owner, is_upload=False)
    except OSError as error:
        raise Refusal(f"Can't read {arguments.file}: {error.strerror or 'it must be a file'}.") from error
    print(f"Imported {campaign}. It is on {owner}’s front page.")


def _owner(name: str | None) -> "User":
    from campaign.models import User

    if name:
        try:
            return User.objects.get_by_natural_key(name)
        except User.DoesNotExist as error:
            raise Refusal(f"Nobody signs in as {name!r}. Its GM must sign up first.") from error
    gms = list(User.objects.filter(may_start_campaigns=True).exclude(username=None)[:2])
    if not gms:
        raise Refusal("Nobody has signed up here yet. Start the server and sign up, and then import.")
    if len(gms) > 1:
        raise Refusal("There are several GMs here. Say whose it is, with --owner and their sign-in name.")
    return gms[0]
