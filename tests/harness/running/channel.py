"""What the judge and a launcher say to each other, and how.

This and the other modules of the launcher import very little, and take the C modules behind
`socket` and `signal`: a program's peak memory starts from that of the process that started it.
"""

from __future__ import annotations

import _socket
import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

HEADER_BYTES = 8
DESCRIPTOR_BYTES = 4


class Request:
    """The judge asks for a run. The descriptors of its input and its output go with this."""

    command: list[str]
    folder: str
    environment: dict[str, str]
    seconds: float  # Of CPU time.
    stall_seconds: float
    megabytes: float
    stack_bytes: int
    last_signal: int  # At a limit it gets this signal, unless that is 0,
    last_seconds: float  # and then this much time before it is killed.
    file_bytes: int  # The most that any file may grow to.
    outputs: list[str]  # The files whose size is looked at.
    merges_errors: bool  # Whether standard error goes where the output does.
    error_bytes: int  # How much to keep of each end of standard error.
    expected_error: bytes  # A text to look for in standard error.


class RunReport:
    """The launcher answers with the process group or an error's number, and in the end this."""

    def __init__(self) -> None:
        self.status = 0  # The exit status, or minus the signal.
        self.stop_reason = ""  # The name of a StopReason.
        self.seconds = 0.0
        self.megabytes = 0.0
        self.stack_megabytes = 0.0  # When it was stopped at a limit.
        self.errors = b""  # The start and the end of standard error.
        self.has_expected_error = False  # Anywhere in standard error.


class Channel:
    """One end of a socket. It carries plain values, and open files beside them."""

    def __init__(self, socket: _socket.socket) -> None:
        self.socket = socket

    def send(self, value: Any, descriptors: Sequence[int] = ()) -> None:
        body = marshal.dumps(value)
        message = len(body).to_bytes(HEADER_BYTES, "little") + body
        numbers = memoryview(bytearray(DESCRIPTOR_BYTES * len(descriptors))).cast("i")
        for index, descriptor in enumerate(descriptors):
            numbers[index] = descriptor
        beside = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)] if descriptors else []
        sent = self.socket.sendmsg([message], beside)
        if sent < len(message):
            self.socket.sendall(message[sent:])

    def receive(self) -> tuple[Any, list[int]]:
        """Raises EOFError if the other end has gone."""
        room = _socket.CMSG_SPACE(2 * DESCRIPTOR_BYTES)
        header, beside, _, _ = self.socket.recvmsg(HEADER_BYTES, room)
        descriptors = []
        for _, _, numbers in beside:
            descriptors += memoryview(numbers).cast("i").tolist()
        for descriptor in descriptors:
            os.set_inheritable(descriptor, False)
        size = int.from_bytes(header, "little")
        return marshal.loads(self.read(size)), descriptors  # No bytes are an EOFError too.

    def read(self, size: int) -> bytes:
        text = b""
        while len(text) < size:
            piece = self.socket.recv(size - len(text))
            if not piece:
                raise EOFError
            text += piece
        return text
