from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign import accounts, sign_ups
from campaign.once import once
from frankensheet import demo


@require_POST
def try_demo(request: HttpRequest) -> HttpResponse:
    sign_ups.check(request)

    def deal() -> HttpResponse:
        return redirect(demo.create(accounts.user_or_guest(request, demo.GM_NAME)).campaign)

    return once(request, deal)
