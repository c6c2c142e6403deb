"""The authors' side of the admin. Importing a module registers its pages."""

from django.contrib import admin

from casefiles.cases.admin import cases, links, pages, questions

__all__ = ["cases", "links", "pages", "questions"]

admin.site.site_header = admin.site.site_title = "Suspects"
admin.site.index_title = "The back office"
admin.site.enable_nav_sidebar = False
