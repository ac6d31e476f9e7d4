"""Chooses the address at which phones in the same home reach this computer."""

from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "127.0.0.1"

_HOMES = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# These call themselves Ethernet, and lead only to containers, virtual machines or a VPN.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "bridge", "vbox", "virtualbox"),
    *("vmnet", "vmware", "zt", "zerotier", "tailscale", "tap", "tun", "wg", "openvpn", "hamachi"),
)


class Adapter(NamedTuple):
    """One address of one network interface."""

    name: str
    address: str
    running: bool = True
    point_to_point: bool = False
    wifi: bool = False
    leased: bool = False  # from a router, and not set by hand
    virtual: bool = False  # as far as the system says so


def candidates(adapters: Iterable[Adapter]) -> list[Adapter]:
    """The likeliest first."""
    usable = [
        each
        for each in adapters
        if each.running
        and not each.point_to_point
        and any(IPv4Address(each.address) in home for home in _HOMES)
    ]
    return sorted(usable, key=lambda each: (is_virtual(each), not each.wifi, not each.leased))


def is_virtual(adapter: Adapter) -> bool:
    return adapter.virtual or adapter.name.lower().startswith(_VIRTUAL)


def best_address(adapters: Iterable[Adapter]) -> str:
    """Without a real network, only a browser on this computer can join."""
    return next((each.address for each in candidates(adapters) if not is_virtual(each)), LOOPBACK)


def adapters_here() -> Iterator[Adapter]:
    """Asks the system, and sends nothing."""
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    for interface in QNetworkInterface.allInterfaces():
        for entry in interface.addressEntries():
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                yield Adapter(
                    interface.humanReadableName(),
                    entry.ip().toString(),
                    running=flag.IsRunning in interface.flags(),
                    point_to_point=flag.IsPointToPoint in interface.flags(),
                    wifi=interface.type() == kind.Wifi,
                    leased=not entry.isPermanent(),
                    virtual=interface.type() == kind.Virtual,
                )
