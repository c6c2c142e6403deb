from tests.support.roles import NOBODY, Rule

# The author has allowed neither printing nor downloading.
ROUTES = {"play:take_home": Rule(NOBODY), "play:take_home_picture": Rule(NOBODY, values={"picture": "any"})}
