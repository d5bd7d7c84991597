from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.edits import Conflict
from campaign.limits import TooMany
from frankensheet.errors import problem
from rules.refusal import Refusal

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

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

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        # PostgreSQL can't store or even search for one, and a table on SQLite may move there one day.
        sent = (text for form in (request.GET, request.POST) for _, texts in form.lists() for text in texts)
        if "\0" in request.path or any("\0" in text for text in sent):
            reason = "That text has an invisible null character in it. Type it afresh instead of pasting it."
            return self.process_exception(request, Refusal(reason))
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            return problem(
                request, 429 if isinstance(exception, TooMany) else 422, "That can’t be done", str(exception)
            )
        if isinstance(exception, Conflict):
            return JsonResponse({"theirs": exception.theirs}, status=409)
        return None
