from casefiles.formats.limits import MAX_REPORTED_FAULTS


class FilesRefused(Exception):
    """A sheet or some photos had faults, each with its place, and nothing was changed."""

    def __init__(self, faults: list[str]) -> None:
        more = len(faults) - MAX_REPORTED_FAULTS
        self.faults = faults[:MAX_REPORTED_FAULTS] + ([f"…and {more:,} more."] if more > 0 else [])
        super().__init__("\n".join(self.faults))
