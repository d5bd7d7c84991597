"""What the host chose and what the machine offers, checked before anything is served."""

import ipaddress
import os
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

EVERY_INTERFACE = ("0.0.0.0", "::")


def expanded(path: str) -> Path:
    """As a shell would have it, since a service's environment file has none."""
    return Path(os.path.expanduser(os.path.expandvars(path))).resolve()  # noqa: PTH111 (never raises)


def private_folder(folder: Path, program: Path) -> Path:
    if folder == program:
        raise ImproperlyConfigured(f"{folder} holds the program. Keep the data in a folder of its own.")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite gives its journal files the database's permissions.
        if not (database := folder / "frankensheet.sqlite3").exists():
            database.touch(mode=0o600)
    except OSError as error:
        raise ImproperlyConfigured(f"Can't keep data in {folder}: {error.strerror}.") from error
    return folder


def secret_key(folder: Path) -> str:
    file = folder / "secret-key"
    try:
        if not file.exists():
            # Linked into place whole, so that a crash or a second start never leaves half a key.
            with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                file.hardlink_to(draft.name)
        key = file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Can't use the secret key in {file}: {error.strerror}.") from error
    if not key:
        raise ImproperlyConfigured(f"{file} is empty. Delete it for a new key.")
    return key


def origin(public_url: str) -> str:
    """The public address as a browser names it in its Origin header."""
    if not public_url:
        return ""
    problem = f"The public URL should look like https://table.example.org, with no path, not {public_url!r}."
    try:
        url = urlsplit(public_url.strip())
        port, host = url.port, (url.hostname or "").encode("idna").decode()
    except ValueError as error:
        raise ImproperlyConfigured(problem) from error
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    if not usual_port or not host or " " in host or url.path.strip("/") or url.query or url.username:
        raise ImproperlyConfigured(problem)
    return f"{url.scheme}://{_in_url(host)}" + ("" if port in (None, usual_port) else f":{port}")


def host_of(url: str) -> str:
    """As ALLOWED_HOSTS spells it."""
    return _in_url(urlsplit(url).hostname or "").removesuffix(".")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def local_url(host: str, port: int) -> str:
    """Where a browser on this computer finds the server."""
    return f"http://{'127.0.0.1' if host in EVERY_INTERFACE else _in_url(host)}:{port}"


def network_url(host: str, port: int) -> str:
    """Where a phone on the same network finds the server, if it can."""
    if is_loopback(host):
        return ""
    address = _home_network_address() if host in EVERY_INTERFACE else host
    return f"http://{_in_url(address)}:{port}" if address else ""


def _home_network_address() -> str:
    import psutil  # a server that listens only on this computer never needs its memory

    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        link.address
        for name, links in psutil.net_if_addrs().items()
        for link in links
        if name in running
        and link.family == socket.AF_INET
        and not link.address.startswith(("127.", "169.254."))
    ]
    # Home routers hand out 192.168 or 10 addresses; 172 is more often a container's bridge.
    return min(addresses, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")), default="")


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
