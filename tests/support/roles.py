"""The roles, and the rows of the tables in tests/routes/."""

from dataclasses import dataclass, field

ROLES = ("visitor", "own table", "other table", "phone", "author", "other author", "host")
EVERYONE, NOBODY = set(ROLES), set()
# Each seat asks with its own token, so the other table reaches its own game and must learn nothing of ours.
# Roles without a seat ask with all that they can know, which is the game's id.
SEATS, TABLES = {"own table", "other table", "phone"}, {"own table", "other table"}
AUTHOR, AUTHORS, HOST = {"author"}, {"author", "other author"}, {"host"}
STAFF = AUTHORS | HOST


@dataclass(frozen=True)
class Rule:
    allowed: set
    # The form to POST. With None, the route is asked with GET.
    form: dict | None = None
    query: str = ""
    # Which of a role's games a token opens: live, finished or boxed.
    game: str = "live"
    # Parameters that differ from World.values.
    values: dict = field(default_factory=dict)


def rows(prefix, names, allowed, **options):
    return {f"{prefix}{name}": Rule(allowed, **options) for name in names.split()}


def model_rows(model, listing, adding, changing, deleting=None):
    """The routes that the admin makes for a model."""
    name, path = f"admin:{model.replace('.', '_')}_", f"admin/{model.replace('.', '/')}/<path:object_id>/"
    one = {"model": model}
    return {
        f"{name}changelist": Rule(listing),
        f"{name}add": Rule(adding, query="case={case_id}"),
        **rows(name, "change history", changing, values=one),
        f"{name}delete": Rule(changing if deleting is None else deleting, values=one),
        # An old address, which leads to the change page.
        path: Rule(changing, values=one),
    }
