"""The port. Any web page can post to it, so it takes only what the extension would send."""

from __future__ import annotations

import errno
import re
import socket
import socketserver
import threading
from collections.abc import Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any, Callable, Union

from harness.errors import UsageError
from harness.tools.listen.message import Message, parse_message

PORTS = (1327, 4244, 6174, 10042, 10043, 10045, 27121)  # The extension posts to all of these.
MAX_MB = 16
CLIENT_TIMEOUT_SECONDS = 10  # Seconds for a client that has gone silent.
EXTENSION_ORIGIN = r"(moz|chrome|safari-web)-extension://[\w-]+"
NO_IPV6 = (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL)

Deliver = Callable[[Union[Message, str]], None]


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = CLIENT_TIMEOUT_SECONDS

    def do_POST(self) -> None:
        try:
            message = self.read_message()
        except Refusal as refusal:
            self.server.deliver(str(refusal))
            self.answer(refusal.status)
            return
        with self.server.turn:  # The next problem may be sent as soon as this one is answered.
            try:
                self.answer(HTTPStatus.OK)
            finally:
                self.server.deliver(message)

    def read_message(self) -> Message:
        origin = self.headers.get("Origin")
        if origin is not None and not re.fullmatch(EXTENSION_ORIGIN, origin):
            raise Refusal(HTTPStatus.FORBIDDEN, f"it came from the web page {origin[:100]}")
        if self.headers.get_content_type() != "application/json":
            raise Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "it is not marked as JSON")
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch(r"[0-9]{1,20}", length):
            raise Refusal(HTTPStatus.LENGTH_REQUIRED, "it states no length")
        if int(length) > MAX_MB << 20:
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"it is over {MAX_MB} MB")
        try:
            return parse_message(self.rfile.read(int(length)))
        except ValueError as error:
            raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None

    def answer(self, status: HTTPStatus) -> None:
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        """Print no log. Refusals are reported through `deliver`."""


class Server(socketserver.ThreadingTCPServer):
    """Each client gets a thread, so one that stalls blocks no other."""

    daemon_threads = True
    block_on_close = False
    allow_reuse_address = True
    request_queue_size = 64

    def __init__(self, host: str, port: int, deliver: Deliver, turn: threading.Lock) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.deliver = deliver
        self.turn = turn
        super().__init__((host, port), Handler)

    def handle_error(self, *_: Any) -> None:
        """Ignore a client that has disconnected."""


def servers_on(port: int, deliver: Deliver) -> list[Server]:
    """`localhost` may be either address, so the port must be free on both."""
    turn = threading.Lock()
    first = Server("127.0.0.1", port, deliver, turn)
    try:
        return [first, Server("::1", first.server_address[1], deliver, turn)]
    except OSError as error:
        if error.errno in NO_IPV6:
            return [first]
        first.server_close()
        raise


def listen(ports: Sequence[int], deliver: Deliver) -> int:
    """Serve on the first port that is free, and return it. `deliver` gets each problem, and the
    reason for each refusal."""
    for port in ports:
        try:
            servers = servers_on(port, deliver)
        except OSError as error:
            reason = error.strerror
            continue
        for server in servers:
            threading.Thread(target=server.serve_forever, daemon=True).start()
        return int(servers[0].server_address[1])
    names = ", ".join(map(str, ports))
    raise UsageError(f"cannot listen on port {names} ({reason}); give another with --port N")
