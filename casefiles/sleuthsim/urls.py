from django.urls import path

from . import views

app_name = "sleuthsim"
urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", views.rules, name="rules"),
    path("case/<slug:address>/", views.game, name="game"),
    path("case/<slug:address>/writing/", views.save_writing, name="writing"),
    path("case/<slug:address>/journal/", views.read_journal, name="journal"),
    path("case/<slug:address>/journal.md", views.export_journal, name="export"),
]
