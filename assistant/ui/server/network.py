"""Which of this machine's addresses a phone can reach."""

import socket
from ipaddress import IPv4Address

import psutil

EVERY_ADDRESS = "0.0.0.0"
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "tun",
    "utun",
    "tap",
    "wg",
    "vmware",
    "virtualbox",
)


def own_addresses() -> list[str]:
    """Returns this machine's addresses, the likeliest first: a real adapter's, on a home network."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    found.sort(
        key=lambda each: (each[0], each[1].is_link_local, not each[1].is_private, each[1].packed[0] != 192)
    )
    return [str(address) for _, address in found if not address.is_loopback]
