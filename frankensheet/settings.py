"""Every setting comes from a FRANKENSHEET_* variable or has a safe default. See docs/hosting.md."""

import os
import secrets
from datetime import timedelta
from pathlib import Path

import environ
from platformdirs import user_data_dir

from frankensheet import environment, postgres
from frankensheet.server import proxies

env = environ.Env()
env.prefix = "FRANKENSHEET_"

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel keeps templates/ and static/ inside the package; a checkout keeps them beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
_data = os.environ.get("FRANKENSHEET_DATA") or user_data_dir("frankensheet")
DATA_DIR = environment.private_folder(environment.expanded(_data), program=BASE_DIR)

SECRET_KEY = os.environ.get("FRANKENSHEET_SECRET_KEY") or environment.secret_key(DATA_DIR)
DEBUG = env.bool("DEBUG", False)

# Who can reach the server

HOST = env.str("HOST", "127.0.0.1")
PORT = int(env.str("PORT", "") or 8000)
PUBLIC_URL = environment.origin(env.str("PUBLIC_URL", ""))
NETWORK_URL = environment.network_url(HOST, PORT)
TRUSTED_PROXIES = proxies.trusted(env.str("TRUSTED_PROXY", ""), PUBLIC_URL)
EXPOSED = bool(PUBLIC_URL or TRUSTED_PROXIES) or not environment.is_loopback(HOST)
OPEN_SIGN_UPS = env.bool("OPEN_SIGN_UPS", False)
# New at every start, so that restarting withdraws a sign-up link that got around.
SIGN_UP_PASS = os.environ.get("FRANKENSHEET_SIGN_UP_PASS") or secrets.token_urlsafe(18)

if environment.is_loopback(HOST):
    _urls = filter(None, [environment.local_url(HOST, PORT), PUBLIC_URL])
    ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *map(environment.host_of, _urls)]
else:
    ALLOWED_HOSTS = ["*"]  # a home network knows this computer by any number of names

CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
# Browsers complain about this header on plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
SECURE_HSTS_SECONDS = proxies.hsts_seconds(PUBLIC_URL)
SILENCED_SYSTEM_CHECKS = proxies.checks_that_do_not_apply(PUBLIC_URL)

# The program

INSTALLED_APPS = [
    "frankensheet",
    "play",
    "characters",
    "campaign",
    "rules",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "django_htmx",
]

MIDDLEWARE = [
    "django_htmx.middleware.HtmxMiddleware",  # first, since every error page reads request.htmx
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "frankensheet.web.middleware.guard_pages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "frankensheet.web.middleware.RefusalMiddleware",
    "campaign.live.parts.version_parts",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "frankensheet.urls"
CSRF_FAILURE_VIEW = "frankensheet.web.errors.stale_page"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
TEST_RUNNER = "tests.runner.PytestRunner"

TEMPLATES = [
    {
        "BACKEND": "frankensheet.web.templating.Templates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {"environment": "frankensheet.web.templating.Environment", "autoescape": True},
    }
]
FORM_RENDERER = "django.forms.renderers.Jinja2"
CRISPY_TEMPLATE_PACK = "binder"
CRISPY_ALLOWED_TEMPLATE_PACKS = ["binder"]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "frankensheet.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that starts as a reader fails at once, instead of waiting, when it turns to write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 6,  # under the 8 seconds that a page waits, so that it hears why
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
if _database_url := os.environ.get("DATABASE_URL"):
    DATABASES["default"] = postgres.database(_database_url)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

USE_I18N = False
TIME_ZONE = "UTC"

# Signing in

AUTH_USER_MODEL = "campaign.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_ENGINE = "campaign.accounts.browser_sessions"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = int(timedelta(days=366).total_seconds())
# Cookies ignore ports, so the usual names would clash with other Django sites on this computer.
SESSION_COOKIE_NAME = "frankensheet_session"
CSRF_COOKIE_NAME = "frankensheet_csrf"

# By name and address together: a whole table may share one Wi-Fi.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_USERNAME_CALLABLE = "campaign.accounts.users.attempted_username"
AXES_LOCKOUT_TEMPLATE = "campaign/accounts/locked_out.html"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": "frankensheet.server.logs.WithoutSecrets"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "safe"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
