"""The authors' side of the admin. Importing a module registers its pages."""

from django.apps import apps
from django.contrib import admin

from casefiles.cases.admin import cases, part_admins

__all__ = ["cases", "part_admins"]

admin.site.site_header = admin.site.site_title = "Suspects"
admin.site.index_title = "The back office"
admin.site.enable_nav_sidebar = False
# In place of the library's own name, which means nothing to a writer.
apps.get_app_config("axes").verbose_name = "Sign-ins"
