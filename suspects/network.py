"""This machine's addresses on the home network, read from its interfaces. Nothing is sent to find them."""

from ipaddress import IPv4Address

import ifaddr

VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
)
VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "vpn")


def lan_addresses() -> list[str]:
    """Likeliest first: real adapters before virtual ones, and home routers' range before the rest."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(VIRTUAL) or any(word in name for word in VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(one.ip) for one in adapter.ips if one.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append(
                    (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
                )
    return [address for *_, address in sorted(found)]
