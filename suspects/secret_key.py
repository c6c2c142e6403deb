"""The secret key, made on first use and kept in the data folder."""

import os
import secrets
import tempfile
from functools import cache
from pathlib import Path
from threading import Lock

# Two requests must not each make a key: what was signed with the first would not hold.
_making = Lock()


@cache
def stored_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with _making:
        if not path.exists():
            _make_key(path)
    return path.read_text(encoding="utf-8").strip()


def _make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Written aside and moved in, so that a crash cannot leave half a key. Only its owner can read it.
    handle, draft = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.write(secrets.token_urlsafe(50))
        file.flush()
        os.fsync(file.fileno())
    Path(draft).replace(path)
