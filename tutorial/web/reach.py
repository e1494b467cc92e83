"""The address at which other devices can reach this server, if there is one."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

# Adapters that lead to a container, a virtual machine or a tunnel, and not to the classroom.
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vbox|virtual|vmnet|vmware|^u?tun|^wg|vpn|tailscale", re.I
)


def network_addresses() -> list[str]:
    """The likeliest first. Read anew each time, because a laptop moves between networks."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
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


def listens_to_network() -> bool:
    return bool(current_app.config["LISTENS_EVERYWHERE"])


def origins() -> list[str]:
    """The teacher's own address will do, unless it means "this computer"."""
    here = urlsplit(request.host_url)
    if not is_local(here.hostname or ""):
        return [f"{here.scheme}://{here.netloc}"]
    port = f":{here.port}" if here.port else ""
    return [f"http://{host}{port}" for host in network_addresses()] if listens_to_network() else []
