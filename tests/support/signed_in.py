"""A browser that is signed in to the test server's admin, with cases of its own."""

import json

import yaml

PREPARE = """
import json
from pathlib import Path
from django.contrib.auth.models import Group, User
from django.test import Client
from casefiles.cases.access import SPOILED
from casefiles.cases.importing import import_bundle
from casefiles.cases.models import Case
from casefiles.formats.bundle import read_path

user = User.objects.create_user({name!r}, is_staff=True)
user.groups.add(Group.objects.get(name="Authors"))
paths = {paths!r}
ids = {{slug: import_bundle(read_path(Path(paths[slug])), user=user, slug=slug).pk for slug in paths}}
client = Client()
client.force_login(user, "django.contrib.auth.backends.ModelBackend")
for case in Case.objects.filter(slug__in={bundled!r}):
    user.edited_cases.add(case)
    ids[case.slug] = case.pk
session = client.session
session[SPOILED] = list(ids.values())
session.save()
print(json.dumps([client.cookies["sessionid"].value, ids]))
"""


class SignedInAuthor:
    """`cases` gives each slug a path or a case's data; `ids` then gives each its draft's key.

    The author may also edit the `bundled` cases with these slugs, which is quicker than importing copies.
    """

    def __init__(self, server, name, cases, bundled=()):
        paths = {}
        for slug, case in cases.items():
            paths[slug] = str(server.folder / f"{slug}.yaml" if isinstance(case, dict) else case)
            if isinstance(case, dict):
                (server.folder / f"{slug}.yaml").write_text(yaml.safe_dump(case), encoding="utf-8")
        printed = server.run("shell", "-c", PREPARE.format(name=name, paths=paths, bundled=bundled))
        session, self.ids = json.loads(printed.splitlines()[-1])
        self.cookie = {"name": "sessionid", "value": session, "url": server.url}

    def sign_in(self, page):
        page.context.add_cookies([self.cookie])
        return page
