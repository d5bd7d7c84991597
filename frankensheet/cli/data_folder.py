"""What the subcommands share: --data, and starting Django on that folder."""

import argparse
import os
from pathlib import Path
from typing import Any, TypeAlias

import django
from django.conf import settings
from django.db import connection

from frankensheet import environment
from rules.refusal import Refusal

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    # With a default, this would erase a --data that came before the command.
    parser.add_argument("--data", metavar="DIR", default=argparse.SUPPRESS, help="the server's data folder")
    return parser


def set_up(arguments: argparse.Namespace) -> None:
    if arguments.data:
        os.environ["FRANKENSHEET_DATA"] = arguments.data
    os.environ["DJANGO_SETTINGS_MODULE"] = "frankensheet.settings"
    django.setup()


def set_up_existing(arguments: argparse.Namespace) -> None:
    # Checked first, because the settings would create a mistyped folder.
    if arguments.data and not os.path.isdir(environment.expanded(arguments.data)):  # noqa: PTH112 (never raises)
        raise _nothing_in(arguments.data)
    set_up(arguments)
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).stat().st_size:
        raise _nothing_in(settings.DATA_DIR)


def _nothing_in(folder: object) -> Refusal:
    return Refusal(f"There is no database in {folder}. Name the server's folder with --data.")
