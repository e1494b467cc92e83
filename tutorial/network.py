"""This computer's addresses, with the one that leads to the classroom first."""

import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from pathlib import Path

import ifaddr
from cachetools.func import ttl_cache

# Adapters that lead to a container, a virtual machine or a tunnel, and not to the classroom.
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vbox|virtual|vmnet|vmware|^u?tun|^wg|vpn|tailscale", re.I
)
_LINUX_ROUTES = Path("/proc/net/route")


def network_addresses() -> list[str]:
    """Read anew each time, because a laptop moves between networks."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), _distance_to_a_router(ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return [address for *_, address in sorted(found)]


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_private(host: str) -> bool:
    """Whether the address or name means something only on its own network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa"))


def default_routers(table: str) -> list[IPv4Address]:
    """From Linux's routing table, or from what `netstat -rn` prints on Windows and macOS."""
    packed = re.findall(r"^\S+\t0{8}\t([0-9A-F]{8})\t", table, re.M)
    printed = re.findall(r"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+([\d.]{7,})\s", table, re.M)
    return [IPv4Address(r) for r in (*(bytes.fromhex(r)[::-1] for r in packed), *printed)]


def _distance_to_a_router(address: str) -> int:
    """An address on a router's own network shares the most leading bits with it."""
    return min((int(ip_address(address)) ^ int(router) for router in _routers()), default=0)


@ttl_cache(ttl=5)
def _routers() -> list[IPv4Address]:
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return default_routers(_LINUX_ROUTES.read_text())
        printed = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=2).stdout
        return default_routers(printed.decode("ascii", "replace"))
    return []
