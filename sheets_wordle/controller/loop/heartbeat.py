"""Recording how the loop is doing, for `health` to read."""

from contextlib import suppress
from dataclasses import replace

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.loop.discovery import Discovery
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.controller.services import Services
from sheets_wordle.store import pulse
from sheets_wordle.store.database import StoreFailed
from sheets_wordle.store.pulse import SECONDS_BETWEEN_BEATS, AccountPulse, Pulse, Trouble


class Heartbeat:
    """`command` is the one that runs the loop. Making one records that the loop is starting."""

    def __init__(
        self, services: Services, command: str, discovery: Discovery | None = None
    ) -> None:
        self._discovery = discovery
        self._services = services
        self._pulse = Pulse(command, services.computer, services.clock.now())
        self._troubles: dict[str, Trouble] = {}
        self._save()

    def beat(self, watch: Watch) -> None:
        """Call it at every step. It writes at once what has changed, and otherwise seldom."""
        now = self._services.clock.now()
        discovery = self._discovery
        in_sheets = watch.account_troubles
        in_drive = discovery.troubles if discovery else {}
        addresses = dict.fromkeys([self._services.address or "", *in_drive, *in_sheets])
        latest = replace(
            self._pulse,
            accounts=tuple(
                AccountPulse(each, in_sheets.get(each), in_drive.get(each)) for each in addresses
            ),
            strangers=discovery.strangers if discovery else (),
        )
        troubles = watch.file_troubles
        has_changed = latest != self._pulse or troubles != self._troubles
        if has_changed or not time_left(self._pulse.at, SECONDS_BETWEEN_BEATS, now):
            self._pulse = replace(latest, at=now)
            self._troubles = troubles
            self._save()

    def stop(self, watch: Watch) -> None:
        """The last troubles are kept, since one of them may be why the loop has ended."""
        self.beat(watch)
        self._pulse = replace(self._pulse, at=self._services.clock.now(), has_stopped=True)
        self._save()

    def _save(self) -> None:
        # The passes report a store that cannot be written, and `health` sees the pulse grow old.
        with suppress(StoreFailed):
            pulse.save(self._services.store, self._pulse, self._troubles)
