import os
import time
from concurrent.futures import ThreadPoolExecutor

from suspects.secret_key import stored_secret_key


def test_threads_that_need_the_first_key_together_all_get_the_stored_one(tmp_path, monkeypatch):
    # A slow disk, so that every thread arrives before the key is in place.
    monkeypatch.setattr(os, "fsync", lambda _file: time.sleep(0.05))
    with ThreadPoolExecutor(4) as threads:
        keys = set(threads.map(stored_secret_key, [tmp_path] * 4))
    assert keys == {(tmp_path / "secret-key").read_text()}
