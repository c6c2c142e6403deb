"""Staff accounts: a new one can sign in at once, and is put in its groups with a tick."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.http import HttpRequest

admin.site.unregister(User)


@admin.register(User)
class StaffAdmin(UserAdmin):
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2", "groups"]})]
    list_display = ["username", "group_names", "is_superuser", "is_active", "last_login"]
    filter_horizontal = ["user_permissions"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).prefetch_related("groups")

    @admin.display(description="groups")
    def group_names(self, user: User) -> str:
        return ", ".join(group.name for group in user.groups.all())

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name != "groups":
            return super().formfield_for_manytomany(db_field, request, **kwargs)
        help_text = "Authors write and publish their own cases. Hosts see every game and its scores."
        return db_field.formfield(widget=forms.CheckboxSelectMultiple, help_text=help_text)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        # Players have no accounts, so every account is for staff.
        obj.is_staff = obj.is_staff or not change
        super().save_model(request, obj, form, change)
