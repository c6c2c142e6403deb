from django.urls import path

from casefiles.cases.transfer import sheet_views, views

app_name = "transfer"
urlpatterns = [
    path("import/", views.import_case, name="import_case"),
    path("<int:case_id>/case.yaml", views.export_yaml, name="export_yaml"),
    path("<int:case_id>/case.zip", views.export_zip, name="export_zip"),
    path("<int:case_id>/photos/", views.photos, name="photos"),
    path("<int:case_id>/sheet/", sheet_views.card_sheet, name="card_sheet"),
    *(
        path(
            f"<int:case_id>/cards.{kind}", sheet_views.sheet_template, {"extension": kind}, f"template_{kind}"
        )
        for kind in ("xlsx", "csv", "tsv")
    ),
]
