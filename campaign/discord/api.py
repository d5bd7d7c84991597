"""Discord's Execute Webhook call, and what its replies mean for the sender."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import httpx

BASE_URL = "https://discord.com/api/v10"
TIMEOUT = 10  # seconds, for each of connecting, writing and reading
LONGEST_PAUSE = 24 * 60 * 60
SUPPRESS_EMBEDS = 1 << 2
NEEDS_A_THREAD = 220001  # the error for any message to a forum or media channel


class Outcome(Enum):
    SENT = auto()
    LIMITED = auto()  # send it again after the pause
    FAILED = auto()  # it may work later
    REJECTED = auto()  # this message never will
    GONE = auto()  # nor will any other, and Discord bans those who keep trying
    FORUM = auto()  # this message is fine, but the channel takes none


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    pause: float = 0  # seconds before the next request
    cause: str = ""


def send(discord_id: str, token: str, content: str) -> Reply:
    import httpx  # megabytes that a server without a webhook never needs

    try:
        response = _client().post(
            f"{BASE_URL}/webhooks/{discord_id}/{token}",
            params={"wait": "true"},  # without it, a message that wasn't saved still succeeds
            json={"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS},
        )
    except httpx.HTTPError as error:
        # The error's own text may hold the address, and so the token.
        late = isinstance(error, httpx.TimeoutException)
        return Reply(Outcome.FAILED, cause="it took too long to answer" if late else "no connection")
    return _understand(response)


@cache
def _client() -> "httpx.Client":
    import httpx

    # Discord asks for "DiscordBot ($url, $versionNumber)". A self-hosted server has no URL to give.
    agent = f"DiscordBot (frankensheet, {version('frankensheet')})"
    return httpx.Client(headers={"User-Agent": agent}, timeout=TIMEOUT, follow_redirects=False)


def _understand(response: "httpx.Response") -> Reply:
    status, headers = response.status_code, response.headers
    spent = headers.get("X-RateLimit-Remaining") == "0"
    pause = _seconds(headers.get("X-RateLimit-Reset-After")) if spent else 0
    if response.is_success:
        return Reply(Outcome.SENT, pause)
    if status == 429:
        asked = _seconds(_body(response).get("retry_after")) or _seconds(headers.get("Retry-After"))
        return Reply(Outcome.LIMITED, asked or pause or 5)
    if status in (401, 404):
        return Reply(Outcome.GONE, cause=f"error {status}")
    if status == 400 and _body(response).get("code") == NEEDS_A_THREAD:
        return Reply(Outcome.FORUM)
    if status in (400, 413):
        said = str(_body(response).get("message", ""))[:120]
        return Reply(Outcome.REJECTED, pause, said or f"error {status}")
    return Reply(Outcome.FAILED, pause, f"error {status}")


def _body(response: "httpx.Response") -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:  # a proxy in front of Discord answers in HTML
        return {}
    return body if isinstance(body, dict) else {}


def _seconds(given: Any) -> float:
    try:
        seconds = float(given)
    except (TypeError, ValueError):
        return 0
    return min(seconds, LONGEST_PAUSE) if math.isfinite(seconds) and seconds > 0 else 0
