"""The ready-made staff groups. Permissions that a site has added to them are left alone."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections

NAMES = ("Authors", "Hosts")


def groups_are_made() -> bool:
    return Group.objects.filter(name__in=NAMES, permissions__isnull=False).distinct().count() == len(NAMES)


def make_groups(using: str = "default", **kwargs: Any) -> None:
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    for label in ("cases", "play"):
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
    permissions = Permission.objects.using(using)
    granted = {
        "Authors": permissions.filter(content_type__app_label="cases").exclude(codename="edit_all_cases"),
        "Hosts": permissions.filter(
            codename__in=["view_game", "change_game", "delete_game"], content_type__app_label="play"
        ),
    }
    for name, rights in granted.items():
        Group.objects.using(using).get_or_create(name=name)[0].permissions.add(*rights)
