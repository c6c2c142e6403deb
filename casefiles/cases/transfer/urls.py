from django.urls import path

from casefiles.cases.transfer import sheet_views, views

app_name = "transfer"
urlpatterns = [
    path("import/", views.import_case, name="import_case"),
    path("uploads/<slug:upload_key>/", views.upload, name="upload"),
    path("uploads/<slug:upload_key>/<name>", views.thumbnail, name="thumbnail"),
    path("<int:case_id>/manuscript/", views.manuscript, name="manuscript"),
    path("<int:case_id>/photos/", views.photos, name="photos"),
    path("<int:case_id>/sheet/", sheet_views.card_sheet, name="card_sheet"),
    *(
        path(f"starter.{kind}", views.starter, {"extension": kind}, f"starter_{kind}")
        for kind in ("docx", "md")
    ),
    *(
        path(f"<int:case_id>/case.{kind}", views.export, {"extension": kind}, f"export_{kind}")
        for kind in ("yaml", "zip", "docx", "md")
    ),
    *(
        path(
            f"<int:case_id>/cards.{kind}", sheet_views.sheet_template, {"extension": kind}, f"template_{kind}"
        )
        for kind in ("xlsx", "csv", "tsv")
    ),
]
