"""A case's cover, introduction and solution are columns of its row, but each has a page in the admin."""

from casefiles.cases.models.case import Case


class Cover(Case):
    class Meta:
        proxy = True
        default_permissions = ()


class Introduction(Case):
    class Meta:
        proxy = True
        default_permissions = ()


class Solution(Case):
    class Meta:
        proxy = True
        default_permissions = ()
