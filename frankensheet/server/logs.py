"""Logs get pasted into bug reports, so they hold nothing that lets anyone in."""

import logging
import re

from django.conf import settings

HIDDEN = "[hidden]"
SECRETS = re.compile(
    r"""
    (?<=/join/)[^/\s]+ | (?<=/sign-in/)[^/\s]+  # a link's token, even if it was mistyped
    | (?<=/webhooks/)\S+                        # Discord's
    | (?<![0-9a-z])[0-9a-z]{32}(?![0-9a-z])      # a token or a session key, in an error's own words
    """,
    re.VERBOSE,
)


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(HIDDEN, super().format(record).replace(settings.SIGN_UP_PASS, HIDDEN))
