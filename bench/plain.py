"""The yardstick: a stock Django view that loads a row, bumps it and inserts a row, under Uvicorn."""

import os
import sys
from typing import Any

import django
import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import path


def plain(request: HttpRequest, campaign_id: int) -> HttpResponse:
    from campaign.models import Campaign, Receipt
    from campaign.models.accounts import new_token

    assert request.user.pk
    with transaction.atomic():
        campaign = Campaign.objects.get(pk=campaign_id)
        campaign.clock += 1
        campaign.save(update_fields=["clock"])
        Receipt.objects.create(digest=new_token(), user_id=request.user.pk)
    return HttpResponse(status=204)


urlpatterns: list[Any] = [
    path("t/<int:campaign_id>/", plain),
    path("sign-in/", lambda request: HttpResponse()),
]

if __name__ == "__main__":
    os.environ.update(FRANKENSHEET_DATA=sys.argv[-1], DJANGO_SETTINGS_MODULE="frankensheet.settings")
    from frankensheet import settings
    from frankensheet.server import serving

    settings.ROOT_URLCONF = "bench.plain"
    settings.MIDDLEWARE = [
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ]
    django.setup()
    listener = serving.listen("127.0.0.1", 0)
    print(f"Frankensheet is at http://127.0.0.1:{listener.getsockname()[1]}/\nCtrl+C stops it.", flush=True)
    wsgi: Any = get_wsgi_application()
    stock: Any = WSGIMiddleware(wsgi, workers=4, send_queue_size=0)
    uvicorn.Server(uvicorn.Config(stock, lifespan="off", log_config=None, access_log=False)).run([listener])
