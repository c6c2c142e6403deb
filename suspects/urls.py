from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from suspects.first_account import first_account
from suspects.health import health

urlpatterns = [
    path("", include("casefiles.play.urls")),
    path("", include("casefiles.scores.urls")),
    path("sleuthsim/", include("casefiles.sleuthsim.urls")),
    path("health/", health),
    path("language/", set_language, name="set_language"),
    path("admin/first-account/<slug:token>/", first_account, name="first_account"),
    path("admin/files/", include("casefiles.cases.transfer.urls")),
    path("admin/print/", include("casefiles.cases.printing.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "casefiles.frame.errors.bad_request"
handler403 = "casefiles.frame.errors.forbidden"
handler404 = "casefiles.frame.errors.not_found"
handler500 = "casefiles.frame.outage.server_error"
