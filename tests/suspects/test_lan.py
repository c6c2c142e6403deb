"""The adapters are made up, and nothing is sent to them."""

from contextlib import nullcontext

import ifaddr
import pytest
from django.core.management import call_command

from suspects.management.commands import serve
from suspects.network import lan_addresses


@pytest.fixture
def adapters(monkeypatch):
    def install(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return install


@pytest.fixture
def run_serve(db, settings, monkeypatch, capsys):
    """Returns the host that it asked to listen on, and what it printed."""
    settings.ALLOWED_HOSTS, settings.PUBLIC_URL = ["127.0.0.1"], ""
    asked, listen = [], serve.listen
    monkeypatch.setattr(serve, "listen", lambda host, port: asked.append(host) or listen("127.0.0.1", 0))
    monkeypatch.setattr(serve, "load_bundled_cases", lambda: None)
    monkeypatch.setattr(serve, "housekeeping", nullcontext)
    monkeypatch.setattr(serve, "timekeeping", nullcontext)
    monkeypatch.setattr(serve, "run_server", lambda listener, workers: None)

    def run(*arguments):
        call_command("serve", *arguments)
        return asked[0], capsys.readouterr().out

    return run


def test_the_home_network_comes_before_virtual_adapters(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", eth1="169.254.3.3", eth0="10.0.0.5", wlan0="192.168.1.20")
    assert lan_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_without_lan_it_listens_on_loopback_alone(adapters, run_serve, settings):
    adapters(wlan0="192.168.1.20")
    host, printed = run_serve()
    assert (host, settings.PUBLIC_URL, settings.ALLOWED_HOSTS) == ("127.0.0.1", "", ["127.0.0.1"])
    assert "192.168" not in printed


def test_lan_prints_the_address_and_its_qr_code_and_answers_to_it(adapters, run_serve, settings):
    adapters(wlan0="192.168.1.20")
    host, printed = run_serve("--lan")
    assert host == "0.0.0.0" and "192.168.1.20" in settings.ALLOWED_HOSTS
    assert settings.PUBLIC_URL.startswith("http://192.168.1.20:")
    assert f"{settings.PUBLIC_URL}/join/" in printed and "█" in printed


def test_lan_with_no_network_says_so(adapters, run_serve):
    adapters(lo="127.0.0.1")
    assert "on no network" in run_serve("--lan")[1]
