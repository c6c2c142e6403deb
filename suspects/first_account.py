"""While nobody can sign in, a link that makes the first account. `serve` prints it."""

import secrets
from pathlib import Path

from django.conf import settings
from django.contrib import admin
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache


def _token_file() -> Path:
    return settings.DATA_DIR / "first-account"


def _token() -> str:
    """Empty once there is a member of staff, or the link has been used."""
    if User.objects.filter(is_staff=True).exists():
        _token_file().unlink(missing_ok=True)
    try:
        return _token_file().read_text(encoding="ascii").strip()
    except FileNotFoundError:
        return ""


def first_account_path() -> str | None:
    """The same at each start until it is used. None when it is not needed."""
    token = _token()
    if User.objects.filter(is_staff=True).exists():
        return None
    if not token:
        token = secrets.token_urlsafe(24)
        _token_file().touch(mode=0o600)
        _token_file().write_text(token, encoding="ascii")
    return reverse("first_account", args=[token])


@never_cache
def first_account(request: HttpRequest, token: str) -> HttpResponse:
    if not secrets.compare_digest(token, _token()):
        raise Http404
    form: UserCreationForm = UserCreationForm(request.POST or None, label_suffix="")
    if not form.is_valid():
        context = {**admin.site.each_context(request), "title": "Make the first account", "form": form}
        return render(request, "admin/first_account.html", context)
    try:
        # Of two who send the form at once, only one can remove the file.
        _token_file().unlink()
    except FileNotFoundError as error:
        raise Http404 from error
    form.instance.is_staff = form.instance.is_superuser = True
    login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")
