"""Runs an ASGI app on loopback, in a background thread, for this computer's own pages only."""

import asyncio
import os
import socket
import threading

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

HOST = "127.0.0.1"


def _listen(port: int) -> socket.socket:
    # asyncio turns Nagle's algorithm off only if the protocol is named; left on, it costs 40 ms.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this option would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen(128)
    except BaseException:
        listener.close()
        raise
    return listener


class _Uvicorn(uvicorn.Server):
    """A server that stops at once.

    uvicorn's own stop takes a tenth of a second or more, which hundreds of tests would each pay,
    and waits for every open request, such as a page's view or a stalled call.
    """

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stop = asyncio.Event()

    async def main_loop(self) -> None:
        await self.stop.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await asyncio.sleep(0)  # lets a connection that was just accepted show itself
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)


class Host:
    """Takes the port when made, and serves from `start` until `stop`."""

    def __init__(self, port: int) -> None:
        self._listener = _listen(port)
        self.port: int = self._listener.getsockname()[1]
        self._names = {f"{name}:{self.port}" for name in (HOST, "localhost")}
        if self.port == 80:
            self._names |= {HOST, "localhost"}
        self._thread: threading.Thread | None = None

    def start(self, app: ASGIApp) -> None:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if self._is_own(Headers(scope=scope)):
                await app(scope, receive, send)
            else:
                refusal = PlainTextResponse("This server answers only its own pages.", 403)
                await refusal(scope, receive, send)

        config = uvicorn.Config(
            guarded,
            http="h11",
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            # Closing an idle connection can race with its reuse, which would be an unasked fault.
            timeout_keep_alive=3600,
        )
        config.load()
        self._server = _Uvicorn(config)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="local-server", daemon=True)
        self._thread.start()

    def _is_own(self, headers: Headers) -> bool:
        """Host stops DNS rebinding, and Origin stops other sites' pages from posting here."""
        host = headers.get("host", "").lower()
        return host in self._names and headers.get("origin") in (None, f"http://{host}")

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve([self._listener]))

    def drop(self, scope: Scope) -> None:
        """Cuts the connection that a request came on."""
        for connection in list(self._server.server_state.connections):
            if connection.transport.get_extra_info("peername") == scope["client"]:
                connection.transport.abort()

    def stop(self) -> None:
        if self._thread:
            self._loop.call_soon_threadsafe(self._server.stop.set)
            self._thread.join()
        self._listener.close()
