"""A pytest plugin that keeps only the tests that use the test database, for a second run on PostgreSQL."""

DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}


def uses_database(item):
    return item.get_closest_marker("django_db") or not DATABASE_FIXTURES.isdisjoint(item.fixturenames)


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
    items[:] = filter(uses_database, items)
