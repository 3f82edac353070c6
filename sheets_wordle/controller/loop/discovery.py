"""Finding the files that people have shared with our accounts, and which of those may be served.

Anyone can share a file with an account, pupils included. Only the files of allowed people are
kept in the store, and nothing else is ever opened.
"""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.loop.submitting import Say
from sheets_wordle.controller.loop.threads import Start, in_a_thread
from sheets_wordle.controller.loop.troubles import trouble_of
from sheets_wordle.controller.roles.teacher_role.links import obstacle
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.ids import number_for
from sheets_wordle.sheets.drive import SharedFile, Sharing
from sheets_wordle.sheets.failures import SignInFailed
from sheets_wordle.store import addresses, files, listings
from sheets_wordle.store.files import FileRole
from sheets_wordle.store.listings import Audience, Listing, Share, address_digest
from sheets_wordle.store.pulse import Stranger, Trouble

_SECONDS_BETWEEN_LISTS = 20
_MOST_STRANGERS = 200  # files that are listed as refused, since anyone can share any number


@dataclass(frozen=True)
class Allowed:
    """Addresses, and whole domains as `@domain`, in lower case."""

    entries: frozenset[str]

    def __contains__(self, address: str) -> bool:
        _, at, domain = address.rpartition("@")
        return bool(at) and not self.entries.isdisjoint((address, at + domain))

    def is_named(self, address: str) -> bool:
        return address in self.entries


def owner_of(file: SharedFile) -> str:
    """Empty if Drive does not say. Outside a shared drive, any editor may be the sharer."""
    return (file.sharer or "") if file.in_shared_drive else next(iter(file.owners), "")


def merged(
    known: Mapping[str, Listing],
    replies: Mapping[str, Sequence[SharedFile] | None],
    allowed: Allowed,
    now: float,
) -> dict[str, Listing]:
    """The listings after Drive's reply to each account. None is a reply that has yet to come."""
    offers = [
        _listing(file, account, now) for account, reply in replies.items() for file in reply or ()
    ]
    # Until an account has had its first reply, what was known of its files stands.
    offers += (each for each in known.values() if replies.get(each.account, ()) is None)

    def worth(offer: Listing) -> tuple[bool, bool]:
        # A file stays with its account, which is the one that its protections admit.
        before = known.get(offer.file)
        return offer.is_usable, before is not None and before.account == offer.account

    # A file is gone unless it is offered, and the best offer is the last to be written.
    result = {
        id_: replace(each, share=Share.GONE, audience=Audience()) for id_, each in known.items()
    }
    for offer in sorted(offers, key=worth):
        # Nobody shared an account's own files with it, and they may be all of a teacher's Drive.
        if offer.owner in allowed and offer.owner != offer.account:
            result[offer.file] = offer
    for id_, old in known.items():
        result[id_] = _following(old, result[id_], now)
    return result


def _following(old: Listing, new: Listing, now: float) -> Listing:
    """A file's new listing, with what it remembers of the earlier ones."""
    owners = old.former_owners
    # In a shared drive the "owner" is whoever shared the file last, and any editor can do that.
    if new.owner != old.owner and not (old.in_shared_drive or new.in_shared_drive):
        owners = tuple(each for each in (*owners, old.owner) if each != new.owner)
    has_changed = (new.share, new.owner, new.audience) != (old.share, old.owner, old.audience)
    return replace(new, shared_at=now if has_changed else old.shared_at, former_owners=owners)


def pupils_files(
    listed: Mapping[str, Listing],
    roles: Mapping[str, FileRole],
    on_rosters: Collection[str],
    allowed: Allowed,
) -> set[str]:
    """The new files of pupils whom only their domain allows, such as copies of their class's file.

    A teacher may be on a roster too, so whoever has a file in use already is not taken for a pupil.
    """
    new = {id_ for id_ in listed if roles.get(id_, FileRole.NEW) is FileRole.NEW}
    teachers = {each.owner for id_, each in listed.items() if id_ not in new and each.is_usable}
    pupils = {each for each in on_rosters if not allowed.is_named(each)} - teachers
    return {id_ for id_ in new if listed[id_].owner in pupils}


def _listing(file: SharedFile, account: str, now: float) -> Listing:
    return Listing(
        file=file.id,
        account=account,
        owner=owner_of(file),
        title=file.name,
        in_shared_drive=file.in_shared_drive,
        share=_share(file),
        shared_at=now,
        audience=_audience(file.sharing),
    )


def _audience(sharing: Sharing) -> Audience:
    return Audience(
        is_complete=sharing.is_complete,
        by_link=sharing.by_link,
        people=frozenset(map(address_digest, sharing.people)),
        groups=sharing.groups,
        domains=sharing.domains,
        version=number_for(*sorted(sharing.permission_ids)),
    )


def _share(file: SharedFile) -> Share:
    if not file.is_sheet:
        return Share.EXCEL
    return Share.EDITOR if file.can_edit else Share.VIEWER


@dataclass
class _Lister:
    """One account's requests to Drive."""

    services: Services
    files: Sequence[SharedFile] | None = None  # None until Drive first answers
    running: Future[list[SharedFile]] | None = None
    asked_at: float = 0
    trouble: Trouble | None = None  # of the latest request


class Discovery:
    """Asks Drive for each account's files, in the background, and keeps the store up to date."""

    def __init__(
        self,
        accounts: Sequence[Services],
        allowed: Allowed,
        say: Say,
        start: Start = in_a_thread,
        seconds: float = _SECONDS_BETWEEN_LISTS,
    ) -> None:
        self.accounts = {each.address or "": each for each in accounts}
        self._listers = {address: _Lister(each) for address, each in self.accounts.items()}
        self._store = accounts[0].store
        self._clock = accounts[0].clock
        self._allowed = allowed
        self._say = say
        self._start = start
        self._seconds = seconds
        self.strangers: tuple[Stranger, ...] = ()  # as of the latest lists
        self._reported: set[str] = set()  # their owners
        self._is_stale = True

    @property
    def troubles(self) -> dict[str, Trouble]:
        """By the account's address."""
        return {address: each.trouble for address, each in self._listers.items() if each.trouble}

    def begin(self) -> None:
        """Wait for the first lists. It is a `Problem` if no account will ever get one."""
        self._ask()
        errors = [each.running.exception() for each in self._listers.values() if each.running]
        if all(isinstance(each, SignInFailed) for each in errors) and errors[0]:
            raise errors[0]
        self.poll()

    def poll(self) -> None:
        self._ask()
        for address, lister in self._listers.items():
            if lister.running and lister.running.done():
                self._take(address, lister, lister.running)
        if self._is_stale:
            self._record()
            self._is_stale = False

    def _ask(self) -> None:
        now = self._clock.now()
        for lister in self._listers.values():
            if not lister.running and not time_left(lister.asked_at, self._seconds, now):
                lister.asked_at = now
                lister.running = self._start(lister.services.transport.files)

    def _take(self, address: str, lister: _Lister, done: Future[list[SharedFile]]) -> None:
        """After a failure the last list stands, so that no class stops for want of Drive."""
        lister.running = None
        error = done.exception()
        subject = f"Files newly shared with {address or 'the game'}"
        if error and not lister.trouble:
            why = error if isinstance(error, Problem) else repr(error)
            self._say(f"{subject} are not seen. {why}")
        elif lister.trouble and not error:
            self._say(f"{subject} are seen again.")
        lister.trouble = trouble_of(error, lister.trouble, self._clock.now()) if error else None
        if error is None:
            # Even if the reply is the same, since a roster may have gained or lost an owner.
            lister.files = done.result()
            self._is_stale = True

    def _record(self) -> None:
        replies = {address: each.files for address, each in self._listers.items()}
        with self._store.transaction():
            known = listings.every(self._store)
            now_known = merged(known, replies, self._allowed, self._clock.now())
            on_rosters = addresses.on_rosters(self._store)
            for id_ in pupils_files(now_known, files.roles(self._store), on_rosters, self._allowed):
                del now_known[id_]
                listings.erase(self._store, id_)
            changed = [each for id_, each in now_known.items() if each != known.get(id_)]
            listings.save(self._store, changed)
        for each in changed:
            if line := _news(each, known.get(each.file)):
                self._say(line)
        shared = (file for reply in replies.values() for file in reply or ())
        self._note_strangers(
            {file.id: owner_of(file) for file in shared if file.id not in now_known}
        )

    def _note_strangers(self, owners: Mapping[str, str]) -> None:
        """Each owner is said only once, and never with a title, which a stranger has chosen."""
        strangers = [
            Stranger(file, owner, self._why_refused(owner))
            for file, owner in sorted(owners.items())
            if not owner or owner not in self.accounts
        ]
        self.strangers = tuple(strangers[:_MOST_STRANGERS])
        for owner in sorted({each.owner for each in strangers} - self._reported):
            self._reported.add(owner)
            if owner:
                self._say(f"Files of {owner} are left alone: {self._why_refused(owner)}.")
            else:
                self._say("Files whose owner or sharer Drive does not name are left alone.")

    def _why_refused(self, owner: str) -> str:
        if not owner:
            return "Drive does not name its owner or sharer"
        if owner in self._allowed:
            return "that address is on a class's roster. If it is a teacher's, allow it by name"
        return "that address is not allowed"


def _news(file: Listing, before: Listing | None) -> str:
    """A file that can be served is heard of when it gets its Start tab."""
    if file.share is (before.share if before else Share.EDITOR):
        return ""
    if problem := obstacle(file):
        return f"A file of {file.owner} cannot be served. {problem}"
    if file.is_usable:
        return f"Serving “{file.title}”, of {file.owner}."
    return (
        f"No longer serving “{file.title}”: it is unshared, in the bin, or not an allowed "
        "person's. Its records are kept."
    )
