"""Where the server listens, and under which address phones find it."""

import errno
import socket

from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut

PORT, LOOPBACK = 8114, "127.0.0.1"


def own_addresses() -> list[str]:
    """The likeliest Wi-Fi first. Asks the adapters, so it needs no route to the internet."""
    import ifaddr

    found = [
        (
            adapter.nice_name.lower().startswith(
                ("docker", "br-", "virbr", "vbox", "virtualbox", "vm", "hyper-v")
            ),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    found.sort(
        key=lambda each: (
            each[0],
            not each[1].startswith("192.168."),
            not each[1].startswith(("10.", "172.")),
        )
    )
    return [address for _virtual, address in found] or [LOOPBACK]


def usual_url() -> str:
    """Where `serve --lan` would be found."""
    return f"http://{own_addresses()[0]}:{PORT}"


def listen(port: int, lan: bool) -> socket.socket:
    """The server's socket. Without `lan`, only this computer can reach it."""
    try:
        listener = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                "Port {port} is busy.",
                WayOut.STOP_SERVER_OR_CHOOSE_PORT,
                port=port,
            ) from error
        raise Refused(
            "Port {port} cannot be used ({cause}).",
            WayOut.CHOOSE_PORT,
            port=port,
            cause=error.strerror,
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each answer waits 40 ms
    return listener
