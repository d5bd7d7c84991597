from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.models import Campaign
from campaign.web.replies import plain


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Campaign.objects.exists()  # a real table: SQLite answers SELECT 1 without opening its file
    except (DatabaseError, InterfaceError):
        return plain("The database isn’t answering.", 503)
    return plain("ok", 200)
