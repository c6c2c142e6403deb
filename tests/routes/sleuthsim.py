from tests.support.roles import EVERYONE, rows

ROUTES = {
    **rows("sleuthsim:", "home rules", EVERYONE),
    # A solo game's address is its secret, and only the visitor has been playing one.
    **rows("sleuthsim:", "game journal export", {"visitor"}),
    **rows("sleuthsim:", "writing", {"visitor"}, form={"writing": "A thought."}),
}
