"""One settings file, driven by the environment. docs/running.md lists the variables."""

import os
from pathlib import Path

from django.utils.functional import lazy
from platformdirs import user_data_path

from suspects import environment
from suspects.secret_key import stored_secret_key

PACKAGE_DIR = Path(__file__).resolve().parent
# The wheel carries these folders inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
BUNDLED_CASES_DIR = ASSETS_DIR / "fixtures" / "cases"
DATA_DIR = (
    Path(os.environ.get("SUSPECTS_DATA_DIR") or user_data_path("suspects", False)).expanduser().resolve()
)

DEBUG = False
# Lazy, so that commands with no use for the data folder never touch it.
SECRET_KEY = os.environ.get("SUSPECTS_SECRET_KEY") or lazy(stored_secret_key, str)(DATA_DIR)

# The address at which other devices reach this server. `serve --lan` fills it in.
PUBLIC_URL = os.environ.get("SUSPECTS_PUBLIC_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += [host for host in [environment.host_of(PUBLIC_URL)] if host]
ALLOWED_HOSTS += os.environ.get("SUSPECTS_HOSTS", "").replace(",", " ").split()
if PUBLIC_URL.startswith("https://"):
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
else:
    # Browsers log an error for this header on plain HTTP, which is how a home network is served.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = os.environ.get("REDIS_URL", "")

INSTALLED_APPS = [
    "suspects",
    "casefiles.frame",
    "casefiles.cases",
    "casefiles.play",
    "casefiles.scores",
    "casefiles.sleuthsim",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "django_htmx",
]
MIDDLEWARE = [
    "casefiles.frame.middleware.TextCompression",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "suspects.logs.request_log",
    "casefiles.frame.middleware.content_security_policy",
    "casefiles.frame.middleware.browser_key",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "casefiles.frame.unread.refuse_unread",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "casefiles.frame.outage.OutageMiddleware",
]
ROOT_URLCONF = "suspects.urls"
ASGI_APPLICATION = "suspects.asgi.application"
CSRF_FAILURE_VIEW = "casefiles.frame.errors.stale_form"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = ["desk"]
CRISPY_TEMPLATE_PACK = "desk"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Served from where they lie, so that there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR
STORAGES = {
    "default": environment.picture_storage(),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "admin:login"
# By name and address together: by address alone, one typist would shut out a whole household.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
# One page of a case may carry hundreds of actions, at six fields each.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
# A large deck's photos in one go. Each is an open file, so more than this must come in a zip.
DATA_UPLOAD_MAX_NUMBER_FILES = 201
FILE_UPLOAD_HANDLERS = [
    "django.core.files.uploadhandler.MemoryFileUploadHandler",
    "casefiles.frame.steady_writing.SteadyUploadHandler",
]
# How long a client may send nothing of its request, or take nothing of what it is sent.
PATIENCE_SECONDS = 60

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français"), ("de", "Deutsch")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = environment.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "suspects.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s",
        }
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "discreet",
            "level": environment.log_level(),
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # A refused form is how a misconfigured proxy shows itself.
        "django.security": {"level": "WARNING"},
        "suspects": {"level": environment.log_level()},
        "casefiles": {"level": environment.log_level()},
    },
}
