from django.http import HttpRequest, HttpResponse

from campaign import uploads
from campaign.access import Viewer, query
from campaign.forms import uploaded
from campaign.replies import plain


@query
def as_text(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A file's text, for an editor to show."""
    return plain(uploads.decode(uploaded(request)))
