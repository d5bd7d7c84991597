from collections.abc import Iterator
from typing import IO

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaign.access import Viewer
from campaign.accounts import sign_ups, users
from campaign.models import Campaign, User
from campaign.web import limits
from campaign.web.decorators import gm_page
from campaign.web.forms import UploadForm, cleaned
from play.archive import writing
from rules.refusal import Refusal


@gm_page
def export(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    slug = slugify(viewer.campaign.name, allow_unicode=True) or "campaign"
    name = f"{slug}-{timezone.now():%Y-%m-%d}.frankensheet"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return StreamingHttpResponse(
        writing.write(viewer.campaign.pk), content_type="application/octet-stream", headers=headers
    )


@require_POST
@login_required
def import_campaign(request: HttpRequest) -> HttpResponseBase:
    user = users.signed_in(request)
    sign_ups.check_may_start_campaigns(user)
    file = cleaned(UploadForm(files=request.FILES))["file"]
    limits.spend(request, limits.CAMPAIGNS)
    return StreamingHttpResponse(
        _report(file, user), content_type="text/plain; charset=utf-8", headers={"X-Accel-Buffering": "no"}
    )


def _report(file: IO[bytes], user: User) -> Iterator[str]:
    """A line for each percent that is done, and then where the campaign is, or why there is none."""
    from play.archive import reading  # its checks take memory that most servers never need

    shown = -1
    try:
        for progress in reading.read(file, user, is_upload=True):
            if isinstance(progress, Campaign):
                yield f"done {reverse('members', args=[progress.pk])}\n"
            elif (percent := int(100 * progress)) > shown:
                shown = percent
                yield f"progress {percent}\n"
    except Refusal as refusal:
        yield f"refused {refusal}\n"
