"""Signing up, in and out, and the account page."""

from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaign.accounts import deletion, sign_ups, users
from campaign.accounts.forms import CredentialsForm, NameForm, PasswordForm, SignInForm, free_sign_in_name
from campaign.models import User
from campaign.web import addresses, limits
from campaign.web.once import once
from campaign.web.replies import go_to

form_page = require_http_methods(["GET", "HEAD", "POST"])

sign_in = LoginView.as_view(template_name="campaign/accounts/sign_in.html", authentication_form=SignInForm)


@form_page
def sign_up(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        return _let_in(request, request.user)
    sign_ups.check(request)
    form = CredentialsForm(request.POST or None)
    if form.is_valid():
        limits.spend(request, limits.SIGN_UPS)
        form.apply(user := User(may_start_campaigns=True))
        if not form.errors:
            users.sign_in(request, user)
            return redirect("new-campaign")
    return render(request, "campaign/accounts/sign_up.html", {"form": form})


def _let_in(request: HttpRequest, user: User) -> HttpResponse:
    """Signing up, for someone who has an account already."""
    if user.may_start_campaigns:
        return redirect("new-campaign")
    if request.method != "POST":
        return ask_to_be_let_in(request)
    sign_ups.check(request)
    user.let_in()
    return redirect("new-campaign")


def ask_to_be_let_in(request: HttpRequest) -> HttpResponse:
    allowed = sign_ups.allowed(request)
    context = {"may_sign_up": allowed, "pass": sign_ups.query() if sign_ups.has_pass(request) else ""}
    return render(request, "campaign/accounts/let_in.html", context, status=200 if allowed else 403)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user = request.user
    auth.logout(request)
    if isinstance(user, User):
        users.after_sign_out(user)
    return redirect("home")


@form_page
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = users.signed_in(request)
    # A copy, so that a name that turns out to be taken doesn't show on the page as theirs.
    copy = User.objects.get(pk=user.pk)
    sent = request.POST.get("form")
    credentials = CredentialsForm(
        request.POST if request.POST and not sent else None, initial={"name": free_sign_in_name(user.name)}
    )
    naming = NameForm(user, request.POST if sent == "name" else None)
    password = PasswordForm(request, request.POST if sent == "password" else None)
    form = naming if sent == "name" else password if sent == "password" else credentials
    if form.is_valid() and (user.is_guest != (form is password) or form is naming):
        form.apply(copy)
        if not form.errors:
            if form is password:
                auth.update_session_auth_hash(request, copy)
                users.sign_out_elsewhere(request, copy)
            return redirect("new-campaign" if "to-run" in request.GET else f"{reverse('account')}?saved")
    context = {"form": credentials, "naming": naming, "password": password}
    return render(request, "campaign/accounts/account.html", context)


@require_POST
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    deletion.delete_account(users.signed_in(request))
    auth.logout(request)
    return go_to(request, reverse("home"))


@require_POST
@login_required
def device_link(request: HttpRequest) -> HttpResponse:
    link = addresses.share(request, users.make_link(users.signed_in(request)))
    return render(request, "campaign/accounts/device_link.html", {"link": link})


@form_page
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    """Chat apps open links to preview them, so only the button signs in."""

    def respond() -> HttpResponse:
        users.wait_for_link(token)
        link = users.find_link(token)
        if link is None or request.method != "POST":
            return render(
                request, "campaign/accounts/follow_link.html", {"link": link}, status=200 if link else 404
            )
        if link.single_use:
            link.delete()
        users.sign_in(request, link.user)
        return redirect(link.campaign or "home")

    return once(request, respond) if request.method == "POST" else respond()
