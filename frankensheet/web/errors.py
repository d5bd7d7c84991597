"""What people see when a request fails: a page, or one line for the page that they are on."""

import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaign.web.replies import is_htmx, plain
from frankensheet.web import outages


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if is_htmx(request):
        return plain(advice, status)
    # Rendered without the request, since the session or the database may be what failed.
    return HttpResponse(render_to_string("problem.html", {"title": title, "advice": advice}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = "To serve it at this address, start Frankensheet again with --public-url and the address."
        return problem(request, 400, "Frankensheet doesn’t know this address", advice)
    return problem(request, 400, "That request made no sense", "Reload the page and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "That isn’t yours to do", str(exception))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "That isn’t here any more, or it belongs to a table where you have no seat."
    return problem(request, 404, "Nothing here", advice)


def server_error(request: HttpRequest) -> HttpResponse:
    if outage := outages.behind(sys.exception()):
        response = problem(request, 503, outage.title, outage.advice)
        response["Frankensheet-Outage"] = "true"  # tells it from a proxy's 503
        return response
    advice = "The server ran into a fault. Try again; if it keeps happening, tell whoever hosts it."
    return problem(request, 500, "Something broke", advice)


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Open the page afresh and try again. Frankensheet needs cookies to know who you are."
    if reason.startswith("Origin checking failed"):
        advice = "Behind a tunnel or a proxy, Frankensheet must be started with --public-url and its address."
    return problem(request, 403, "This page is out of date", advice)
