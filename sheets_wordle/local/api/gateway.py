"""Receives each call to the API: delays it, applies it or makes it fail, and tells observers."""

import asyncio
import time
from collections.abc import Callable

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ..conditions import Fault
from .calls import Call, IncomingCall
from .faults import Faults, Reply
from .routes import CHANGING_KINDS
from .service import Service


class Gateway:
    def __init__(self, service: Service, faults: Faults, drop: Callable[[Scope], None]) -> None:
        self.observers: list[Callable[[Call], object]] = []
        self.observer_error: Exception | None = None
        self._service = service
        self._faults = faults
        self._drop = drop
        self._late: list[IncomingCall] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()
        request = Request(scope, receive)
        try:
            raw = await request.body()
        except ClientDisconnect:
            return
        path = scope["raw_path"].decode("latin-1")
        query = scope["query_string"].decode("latin-1")
        caller = self._service.caller(request.headers.get("authorization", ""))
        reply = await self._answer(IncomingCall(scope["method"], path, query, raw, caller), began)
        if reply.status:
            response = Response(reply.body, reply.status, media_type=reply.media_type)
            await response(scope, receive, send)
        else:
            self._drop(scope)
            # Wait for the disconnection, since returning before it would send a 500.
            await receive()

    async def _answer(self, incoming: IncomingCall, began: float) -> Reply:
        conditions = self._faults.conditions
        delay = conditions.delay(incoming.kind not in CHANGING_KINDS, incoming.requests)
        fault, on_time = self._faults.choose(
            incoming.kind, began, incoming.spreadsheet_id, incoming.requests, incoming.caller
        )
        instead = self._faults.reply(fault, incoming.kind, incoming.caller)
        await _sleep_until(began + delay / 2)
        if instead is None or on_time:
            reply = self._apply(incoming, fault, instead)
        elif fault is Fault.LATE and incoming.kind in CHANGING_KINDS:
            reply = instead
            self._hold(incoming, None if conditions.late is None else delay / 2 + conditions.late)
        else:
            reply = instead
            with self._service.drive.lock:
                self._tell_observers(incoming.record(reply.status, False, fault))
        if fault is Fault.STALL:
            delay = max(delay, conditions.stall)
        await _sleep_until(began + delay)
        return reply

    def _apply(
        self, incoming: IncomingCall, fault: Fault | None, instead: Reply | None = None
    ) -> Reply:
        # Observers run under the lock, so they see the workbook exactly as this call left it.
        with self._service.drive.lock:
            reply = incoming.perform(self._service)
            self._tell_observers(
                incoming.record((instead or reply).status, reply.status in (200, 204), fault)
            )
        return instead or reply

    def _tell_observers(self, call: Call) -> None:
        for observer in tuple(self.observers):
            try:
                observer(call)
            except Exception as error:
                # As a 500 it would look like a passing fault; closing the server raises it.
                self.observer_error = self.observer_error or error

    def _hold(self, incoming: IncomingCall, seconds: float | None) -> None:
        with self._service.drive.lock:
            self._late.append(incoming)
        if seconds is not None:
            asyncio.get_running_loop().call_later(seconds, self._land, incoming)

    def _land(self, incoming: IncomingCall) -> None:
        with self._service.drive.lock:
            if incoming in self._late:
                self._late.remove(incoming)
                self._apply(incoming, Fault.LATE)

    def land_late_writes(self) -> None:
        for incoming in tuple(self._late):
            self._land(incoming)


async def _sleep_until(moment: float) -> None:
    if (left := moment - time.monotonic()) > 0:
        await asyncio.sleep(left)
