import secrets
import unicodedata
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models

from campaign.text.spelling import simplify

LONGEST_NAME = 40


def new_token() -> str:
    """Unguessable, and free of characters that chat apps take for formatting or the end of a link."""
    return secrets.token_hex(16)


def fold(name: str) -> str:
    """A name without the differences that phone keyboards add: capitals, curly quotes and stray spaces."""
    return " ".join(simplify(unicodedata.normalize("NFKC", name)).split())


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Of two old accounts whose names differ only by a quote or an invisible character, one still has it.
        as_typed = " ".join(unicodedata.normalize("NFKC", username or "").casefold().split())
        return self.filter(username=as_typed).first() or self.get(username=fold(username or ""))

    def create_guest(self, name: str) -> "User":
        guest = self.model(name=name)
        guest.set_unusable_password()
        guest.save()
        return guest

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        """For `manage.py createsuperuser`. It is an ordinary account: nobody sees into every campaign."""
        user = self.model(name=username, username=fold(username), may_start_campaigns=True)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    """Someone with a browser. A guest has neither a username nor a password, until they choose to."""

    name = models.CharField(max_length=LONGEST_NAME)
    username = models.CharField(max_length=150, unique=True, null=True, default=None)  # noqa: DJ001
    session_salt = models.CharField(max_length=32, default=new_token)
    # The host let them in, or they have owned a campaign. A password alone takes only an invite.
    may_start_campaigns = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.username is None

    def let_in(self) -> None:
        self.may_start_campaigns = True
        self.save(update_fields=["may_start_campaigns"])

    def set_password(self, raw_password: str | None) -> None:
        # Changing a password signs other devices out. A guest's first one must not: they have no way back in.
        if self.has_usable_password():
            self.session_salt = new_token()
        super().set_password(raw_password)

    def check_password(self, raw_password: str | None) -> bool:
        # Django may rehash the password here. That is no change, and the new salt isn't stored.
        salt = self.session_salt
        correct = super().check_password(raw_password)
        self.session_salt = salt
        return correct

    def get_session_auth_hash(self) -> str:
        return self.session_salt


class BrowserSession(AbstractBaseSession):
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="browsers")
    salt = models.CharField(max_length=32, blank=True)  # the user's, when this browser signed in


class SignInLink(models.Model):
    """Signs a browser in without a password. Only a digest is stored, so a copy of the database can't."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    campaign = models.ForeignKey("Campaign", models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()
    single_use = models.BooleanField()

    def __str__(self) -> str:
        return f"Sign-in link for {self.user}"


class Receipt(models.Model):
    """Proof that a request was carried out, so that repeating it does nothing more."""

    digest = models.CharField(max_length=32, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    location = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Usage(models.Model):
    """How often one address has done one thing, since a time. See campaign/web/limits.py."""

    key = models.CharField(max_length=64, primary_key=True)
    since = models.DateTimeField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.count} since {self.since}"
