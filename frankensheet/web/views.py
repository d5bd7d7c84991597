from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from campaign.accounts import sign_ups, users
from campaign.models import Role, User
from campaign.web import limits
from campaign.web.forms import cleaned
from campaign.web.once import once
from frankensheet import demos
from frankensheet.web.forms import DemoForm
from rules import registry


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    context = {
        "seats": user.seats.select_related("campaign")
        .filter(Q(campaign__deleted=False) | Q(role=Role.OWNER))
        .order_by("campaign__deleted", "-pk")
        if isinstance(user, User)
        else (),
        "may_sign_up": sign_ups.allowed(request),
        "pass": sign_ups.query() if sign_ups.has_pass(request) else "",
        "other_demos": [registry.SYSTEMS[key] for key in demos.STORIES if key != demos.USUAL],
    }
    return render(request, "home.html", context)


@require_POST
def try_demo(request: HttpRequest) -> HttpResponse:
    sign_ups.check(request)
    system_key = cleaned(DemoForm(request.POST))["system"] or demos.USUAL

    def deal() -> HttpResponse:
        limits.spend(request, limits.DEMOS)
        return redirect(demos.create(users.user_or_guest(request, demos.GM_NAME), system_key).campaign)

    return once(request, deal)
