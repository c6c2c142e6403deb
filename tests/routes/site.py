from tests.support.roles import AUTHORS, EVERYONE, NOBODY, STAFF, Rule, model_rows, rows

ROUTES = {
    "health/": Rule(EVERYONE),
    "set_language": Rule(EVERYONE, form={"language": "en"}),
    "first_account": Rule(NOBODY),
    "admin:login": Rule(EVERYONE),
    "admin:logout": Rule(STAFF, form={}),
    **rows("admin:", "index password_change password_change_done jsi18n", STAFF),
    "admin:app_list": Rule(AUTHORS),
    "admin:autocomplete": Rule(NOBODY, query="app_label=cases&model_name=case&field_name=owner"),
    "admin:view_on_site": Rule(NOBODY, values={"model": "cases.case"}),
    "admin/(?P<url>.*)$": Rule(NOBODY),
    # These are for superusers.
    **model_rows("auth.user", NOBODY, NOBODY, NOBODY),
    "admin:auth_user_password_change": Rule(NOBODY),
    **model_rows("auth.group", NOBODY, NOBODY, NOBODY),
    **model_rows("axes.accessattempt", NOBODY, NOBODY, NOBODY),
    **model_rows("axes.accesslog", NOBODY, NOBODY, NOBODY),
    **model_rows("axes.accessfailurelog", NOBODY, NOBODY, NOBODY),
}
