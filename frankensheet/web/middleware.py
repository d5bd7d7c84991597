from collections.abc import Callable

from django.db import DataError
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.web.edits import Conflict
from campaign.web.limits import TooMany
from frankensheet.web.errors import problem
from rules.refusal import Refusal

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
NULL_CHARACTER = "Null characters can’t be used, and that text hides one. Type it instead of pasting it."

Handler = Callable[[HttpRequest], HttpResponse]


def guard_pages(get_response: Handler) -> Handler:
    """Run no code but our own, and keep pages out of caches: they hold secrets and go stale in seconds."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class RefusalMiddleware(MiddlewareMixin):
    """A refusal or a conflict may come from any depth. By now, its transaction has rolled back."""

    def process_view(
        self, request: HttpRequest, view: object, arguments: object, route: dict[str, object]
    ) -> HttpResponse | None:
        if any(isinstance(part, int) and part > BigIntegerField.MAX_BIGINT for part in route.values()):
            raise Http404  # no row has such an id, and SQLite can't be asked for one
        # PostgreSQL can't store one, and a campaign on SQLite may move there one day.
        if any("\0" in text for _, texts in request.POST.lists() for text in texts):
            return self.process_exception(request, Refusal(NULL_CHARACTER))
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, DataError) and "%00" in request.get_full_path():
            exception = Refusal(NULL_CHARACTER)
        if isinstance(exception, Refusal):
            return problem(
                request, 429 if isinstance(exception, TooMany) else 422, "That can’t be done", str(exception)
            )
        if isinstance(exception, Conflict):
            return JsonResponse({"theirs": exception.theirs}, status=409)
        return None
