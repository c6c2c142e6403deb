from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def admin_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    """One of our own pages, inside the admin's frame."""
    return render(request, template, {**admin.site.each_context(request), "title": title, **context})
