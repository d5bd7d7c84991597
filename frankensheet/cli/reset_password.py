"""`frankensheet reset-password`: the site sends no email, so the host resets forgotten passwords."""

import argparse
import secrets
import sys
from getpass import getpass

from django.core.exceptions import ValidationError
from django.db import transaction

from frankensheet.cli import data_folder
from frankensheet.server import serving
from rules.refusal import Refusal

UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def add_to(commands: data_folder.Commands) -> None:
    summary = "give someone a new password, and sign their devices out"
    parser = data_folder.add_command(commands, "reset-password", summary)
    parser.add_argument("name", metavar="NAME", help="the name that they sign in with")
    parser.set_defaults(run=_reset)


def _reset(arguments: argparse.Namespace) -> None:
    data_folder.set_up_existing(arguments)
    serving.migrate()

    # These need the models, so they wait for Django's set-up.
    import axes.utils

    from campaign.models import SignInLink, User

    try:
        user = User.objects.get_by_natural_key(arguments.name)
    except User.DoesNotExist as error:
        raise Refusal(
            f"Nobody signs in as {arguments.name!r}. "
            "A player with no password opens the invite link and chooses “I already play here”."
        ) from error
    password = (typed := _ask() if sys.stdin.isatty() else "") or _generate()
    user.set_password(password)  # which signs their devices out
    with transaction.atomic():
        user.save(update_fields=["password", "session_salt"])
        SignInLink.objects.filter(user=user).delete()
        axes.utils.reset(username=user.username)  # lifts their lock-out
    print(f"{user.name} is signed out everywhere, and can sign in with the new password.")
    if not typed:
        print(f"Password: {password}")


def _ask() -> str:
    from django.contrib.auth.password_validation import validate_password

    try:
        if password := getpass("New password, or Enter to have one made: "):
            validate_password(password)
            if getpass("Again: ") != password:
                raise Refusal("The two passwords differ, so nothing was changed. Try again.")
    except ValidationError as error:
        raise Refusal(f"{' '.join(error.messages)} Nothing was changed.") from error
    except (EOFError, KeyboardInterrupt) as error:
        raise Refusal("Nothing was changed.") from error
    return password


def _generate() -> str:
    return "-".join("".join(secrets.choice(UNMISTAKABLE) for _ in range(4)) for _ in range(4))
