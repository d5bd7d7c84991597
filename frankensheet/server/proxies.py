"""What a tunnel or a proxy in front of the server changes."""

from ipaddress import ip_network
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

LOOPBACK = ["127.0.0.1", "::1"]
WEEK = 7 * 24 * 3600


def trusted(named: str, public_url: str) -> list[str]:
    """Who may say, in forwarded headers, who the client is and whether it used TLS."""
    networks = [_network(address.strip()) for address in named.split(",") if address.strip()]
    return (LOOPBACK if public_url else []) + networks


def _network(address: str) -> str:
    try:
        network = ip_network(address, strict=False)
    except ValueError as error:
        raise ImproperlyConfigured(
            f"A trusted proxy is an IP address or a network, like 10.0.0.2 or 10.0.0.0/24, not {address!r}."
        ) from error
    if not network.prefixlen:
        raise ImproperlyConfigured(
            f"Trusting {address} lets anyone pose as anyone. Name the proxy's address."
        )
    return str(network)


def hsts_seconds(public_url: str) -> int:
    """Short, as a tunnel's name is only borrowed. None on an odd port: HSTS binds every port of a host."""
    url = urlsplit(public_url)
    return WEEK if url.scheme == "https" and not url.port else 0


def checks_that_do_not_apply(public_url: str) -> list[str]:
    if not public_url.startswith("https:"):
        return []
    return [
        # HSTS for subdomains, and preloading, would bind names that may not be the host's.
        "security.W005",
        "security.W021",
        # Redirecting to HTTPS is the proxy's job. Here it would loop behind one that doesn't report TLS.
        "security.W008",
        *([] if hsts_seconds(public_url) else ["security.W004"]),
    ]
