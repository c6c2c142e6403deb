"""A form posted after its host's sign-in has ended. Its words travel in the page, and nothing is stored."""

from typing import Any

from crispy_forms.layout import Layout
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from casefiles.play.forms.base import DeskForm, submit


class SignInForm(DeskForm, AdminAuthenticationForm):
    def layout(self) -> Layout:
        return Layout("username", "password", submit(_("Sign in"), "primary"))


def keep_words(request: HttpRequest) -> HttpResponse:
    typed = request.POST.copy()
    typed.pop("csrfmiddlewaretoken", None)
    context = {"form": SignInForm(request), "address": request.get_full_path(), "typed": typed.urlencode()}
    return render(request, "scores/sign_in_again.html", context, status=403)


@never_cache
@sensitive_post_parameters()
def sign_in_again(request: HttpRequest) -> HttpResponse:
    address, typed = request.POST.get("address", ""), request.POST.get("typed", "")
    if not (address.startswith(reverse("scores:games")) and url_has_allowed_host_and_scheme(address, None)):
        return redirect("scores:games")
    form = SignInForm(request, request.POST)
    context: dict[str, Any] = {"address": address, "typed": typed}
    if not form.is_valid():
        return render(request, "scores/sign_in_again.html", {**context, "form": form}, status=403)
    login(request, form.get_user())
    return render(request, "scores/send_again.html", {**context, "fields": QueryDict(typed).lists()})
