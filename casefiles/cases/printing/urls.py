from django.urls import path

from casefiles.cases.admin.pictures import show_picture
from casefiles.cases.printing import views

app_name = "printing"
urlpatterns = [
    path("<int:case_id>/", views.options, name="options"),
    path("<int:case_id>/cards/", views.printout, {"part": "cards"}, name="cards"),
    path("<int:case_id>/papers/", views.printout, {"part": "papers"}, name="papers"),
    path("<int:case_id>/pictures/<int:picture_id>", show_picture, name="picture"),
]
