"""The `frankensheet` command."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured

from campaign.text import uploads
from frankensheet import postgres
from frankensheet.backups import lock, taking
from frankensheet.cli import backup, import_campaign, reset_password
from frankensheet.server import serving
from rules.dice import notation
from rules.readers import sheets, tables
from rules.refusal import Refusal
from rules.registry import SYSTEMS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"frankensheet: {message}. See --help.\n")


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (ImproperlyConfigured, Refusal) as reason:
        sys.exit(f"frankensheet: {reason}")


def _parser() -> Parser:
    parser = Parser(prog="frankensheet", description="Serve character sheets and a live feed to your table.")
    parser.set_defaults(run=_serve)
    parser.add_argument("--version", action="version", version=version("frankensheet"))
    parser.add_argument(
        "--host",
        default=_variable("HOST", "127.0.0.1"),
        help="where to listen; 0.0.0.0 lets phones on your network in (default: %(default)s)",
    )
    parser.add_argument(
        "--port", type=_port, default=_variable("PORT", "8000"), help="(default: %(default)s)"
    )
    parser.add_argument("--data", metavar="DIR", help="the folder for the database and the secret key")
    parser.add_argument("--public-url", metavar="URL", help="the address of your tunnel or TLS proxy")
    parser.add_argument(
        "--trusted-proxy", metavar="ADDRESS", help="the IP address or network of a proxy on another machine"
    )
    parser.add_argument(
        "--open-sign-ups", action="store_true", help="let anyone who can reach the server sign up"
    )
    parser.add_argument(
        "--workers",
        type=_workers,
        default=_variable("WORKERS", "1"),
        metavar="N",
        help="how many processes serve; more than 1 needs PostgreSQL (default: %(default)s)",
    )
    parser.add_argument("--demo", action="store_true", help="make a demo campaign and print links into it")

    commands = parser.add_subparsers(title="other commands", metavar="COMMAND")
    odds = commands.add_parser("odds", help="print the exact range and mean of a dice expression")
    odds.add_argument(
        "expression", nargs="+", help="for example 4d6kh3; put -- before one that starts with -"
    )
    odds.set_defaults(run=_odds)

    read = commands.add_parser("read", help="print a file as it would be understood, and store nothing")
    kinds = read.add_subparsers(title="kinds of file", metavar="KIND", required=True)
    table = kinds.add_parser("table", help="a random table, as text, Markdown or CSV")
    table.add_argument("file", type=Path, metavar="FILE")
    table.set_defaults(run=_read_table)
    sheet = kinds.add_parser("sheet", help="a character sheet, as plain text")
    sheet.add_argument("file", type=Path, metavar="FILE")
    sheet.add_argument("--system", required=True, choices=SYSTEMS, help="the rules that it is for")
    sheet.set_defaults(run=_read_sheet)
    backup.add_to(commands)
    import_campaign.add_to(commands)
    reset_password.add_to(commands)
    return parser


def _variable(name: str, default: str) -> str:
    return os.environ.get(f"FRANKENSHEET_{name}") or default


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 64:
        raise argparse.ArgumentTypeError(f"there can be 1 to 64 workers, not {text!r}")
    if int(text) > 1 and not os.environ.get("DATABASE_URL"):
        raise argparse.ArgumentTypeError("more than one needs PostgreSQL, named by DATABASE_URL")
    return int(text)


def _serve(arguments: argparse.Namespace) -> None:
    # An empty host would mean every interface.
    host = arguments.host or "127.0.0.1"
    listener = serving.listen(host, arguments.port)
    chosen = {
        "HOST": host,
        "PORT": listener.getsockname()[1],
        "DATA": arguments.data,
        "PUBLIC_URL": arguments.public_url,
        "TRUSTED_PROXY": arguments.trusted_proxy,
        "OPEN_SIGN_UPS": arguments.open_sign_ups,
    }
    os.environ.update({f"FRANKENSHEET_{name}": str(value) for name, value in chosen.items() if value})
    os.environ["DJANGO_SETTINGS_MODULE"] = "frankensheet.settings"
    django.setup()

    from frankensheet.cli.greeting import greet  # needs the models, so it waits for Django's set-up

    lock.share()
    if not postgres.in_use():
        lock.serve_alone()
    serving.prepare()
    taking.start_daily()
    greet(with_demo=arguments.demo)
    if arguments.workers > 1:
        from frankensheet.server import workers  # imported here to save a single process's memory

        workers.serve(listener, arguments.workers)
    else:
        serving.serve_alone(listener)


def _odds(arguments: argparse.Namespace) -> None:
    from rules.dice.notation.odds import odds  # imported here to save the server's memory

    expression = notation.read(" ".join(arguments.expression))
    result = odds(expression)
    print(
        json.dumps(
            {"expression": str(expression), "min": result.min, "max": result.max, "mean": float(result.mean)}
        )
    )


def _read_table(arguments: argparse.Namespace) -> None:
    table = tables.read_table(_text_of(arguments.file))
    rows = [asdict(row) for row in table.rows]
    print(json.dumps({"title": table.title, "die": table.dice, "rows": rows, "note": table.note}))


def _read_sheet(arguments: argparse.Namespace) -> None:
    system = SYSTEMS[arguments.system]
    plain = sheets.read_sheet(_text_of(arguments.file), system)
    print(json.dumps({"system": system.key, **sheets.as_data(plain)}))


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return uploads.decode(file.read(uploads.LARGEST_UPLOAD + 1))
    except OSError as error:
        raise Refusal(f"Can't read {path}: {error.strerror}.") from error
