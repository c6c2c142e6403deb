from tests.support.roles import AUTHOR, rows

ROUTES = {
    **rows("printing:", "options cards papers picture", AUTHOR),
}
