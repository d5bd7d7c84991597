"""Someone using the site over plain HTTP and its socket, without the weight of a browser."""

import re
import secrets
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import ClientConnection, connect

DEADLINE = 30


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    text: str

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        assert found, f"{pattern} is not in this {self.status} reply: {self.text[:500]}"
        return found[1]


class Visitor:
    def __init__(self, site: str, headers: dict[str, str] | None = None) -> None:
        self.address = urlsplit(site).netloc
        self.connection = HTTPConnection(self.address, timeout=DEADLINE)
        self.cookies = SimpleCookie()
        self.extra_headers = headers or {}

    @property
    def headers(self) -> dict[str, str]:
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        return {"Cookie": cookies, **self.extra_headers}

    def get(self, path: str) -> Reply:
        return self._request("GET", path, None, {})

    def post(self, path: str, /, key: str = "", **fields: object) -> Reply:
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["frankensheet_csrf"].value,
            "Idempotency-Key": key or secrets.token_hex(8),
        }
        return self._request("POST", path, urlencode(fields).encode(), headers)

    def submit(self, path: str, /, **fields: str) -> str:
        """Open a page, send its form, and return where that leads."""
        self.get(path)
        reply = self.post(path, **fields)
        assert reply.status == 302, reply.text
        return str(reply.headers["Location"])

    def socket(self, table: str, after: str = "") -> ClientConnection:
        url = f"ws://{self.address}{table}socket/?after={after}"
        return connect(
            url, additional_headers=self.headers, open_timeout=DEADLINE, max_queue=None, proxy=None
        )

    def _request(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Reply:
        target = urlsplit(path)._replace(scheme="", netloc="").geturl()
        self.connection.request(method, target, body, self.headers | headers)
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return Reply(response.status, response.headers, response.read().decode(errors="replace"))
