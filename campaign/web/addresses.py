"""Links that are meant for another device, and how far they reach."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString


@dataclass(frozen=True)
class SharedLink:
    url: str

    @property
    def reach(self) -> str:
        """Where the link works: on this "computer", on this "network", or "anywhere"."""
        host = urlsplit(self.url).hostname or ""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            if host == "localhost":
                return "computer"
            return "network" if host.endswith(".local") or "." not in host else "anywhere"
        if address.is_loopback or address.is_unspecified:
            return "computer"
        return "anywhere" if address.is_global else "network"

    @property
    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.url)
        return SafeString(
            code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="The link as a QR code")
        )


def share(request: HttpRequest, path: str) -> SharedLink:
    if settings.PUBLIC_URL:
        return SharedLink(settings.PUBLIC_URL + path)
    link = SharedLink(request.build_absolute_uri(path))
    if link.reach == "computer" and settings.NETWORK_URL:
        return SharedLink(settings.NETWORK_URL + path)
    return link
