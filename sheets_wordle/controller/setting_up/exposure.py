"""Whether children can open a file that should be a teacher's alone, going by its sharing.

Whatever is said here may be read by those children, so it names none of them.
"""

from collections.abc import Collection
from dataclasses import dataclass

from sheets_wordle.errors import Problem
from sheets_wordle.prose import count_of
from sheets_wordle.store import addresses
from sheets_wordle.store.database import Store
from sheets_wordle.store.listings import Listing, address_digest


@dataclass(frozen=True)
class Exposure:
    """The ways in which children can get in, or may be able to. It is false if there are none."""

    by_link: bool = False
    children: int = 0  # how many of their addresses the file is shared with
    childrens_domains: tuple[str, ...] = ()
    unconfirmed: tuple[str, ...] = ()  # groups and domains, whose members Drive does not list

    def __bool__(self) -> bool:
        return self.is_certain or bool(self.unconfirmed)

    @property
    def is_certain(self) -> bool:
        return bool(self.by_link or self.children or self.childrens_domains)

    @property
    def who(self) -> str:
        """Completes "It is shared with …"."""
        ways = []
        if self.by_link:
            ways.append("anyone who has its link")
        if self.children:
            ways.append(f"{count_of(self.children, 'address', 'addresses')} from a roster")
        ways += (f"everyone at {each}, where children are" for each in self.childrens_domains)
        ways += self.unconfirmed
        return " and with ".join(ways)

    @property
    def remedies(self) -> list[str]:
        steps = []
        if self.by_link or self.childrens_domains:
            steps.append("Press Share, and set General access to Restricted.")
        if self.children:
            steps.append("Press Share, and remove each child.")
        if self.unconfirmed:
            steps.append(
                f"If only staff are in {', '.join(self.unconfirmed)}, type that beside “Staff "
                "only” on the Start tab of the teacher's file. Otherwise remove it under Share."
            )
        return steps

    def refusal(self, title: str) -> Problem:
        steps = " ".join(self.remedies)
        return Problem(
            f"“{title}” cannot hold a roster, because it is shared with {self.who}.",
            f"If it is the class's file, use another as the teacher's. If not: {steps}",
        )


def children_to_look_for(store: Store, listing: Listing | None) -> frozenset[str]:
    """Most teachers share their file with nobody but us, and then no roster need be read."""
    if listing is None:
        return frozenset()
    audience = listing.audience
    others = audience.people - {address_digest(listing.owner), address_digest(listing.account)}
    if others or audience.groups or audience.domains:
        return addresses.of_children(store)
    return frozenset()


def children_let_in(
    listing: Listing,
    children: Collection[str],
    co_teachers: Collection[str],
    before: Collection[int],
) -> frozenset[int]:
    """The digests of the children whom the file is shared with.

    Erasing a child takes her address from the store, but not her access to the file. So the
    last answer is kept, and given again as `before`.
    """
    staff = set(map(address_digest, (listing.owner, listing.account, *co_teachers)))
    pupils = {*map(address_digest, children), *before} - staff
    return listing.audience.people & pupils


def of(
    listing: Listing | None,
    children: Collection[str],
    co_teachers: Collection[str] = (),
    confirmed: Collection[str] = (),
    let_in_before: Collection[int] = (),
) -> Exposure:
    """`confirmed` has the groups and domains that she has said are staff."""
    if listing is None:
        return Exposure()
    audience = listing.audience
    pupils = set(children) - {listing.owner, listing.account, *co_teachers}
    people = children_let_in(listing, children, co_teachers, let_in_before)
    # A team's board may be kept for a group, and then that group has children in it.
    groups = pupils & audience.groups
    domains = audience.domains & {each.rpartition("@")[2] for each in pupils}
    unknown = (audience.groups | audience.domains) - groups - domains
    return Exposure(
        by_link=audience.by_link,
        children=len(people) + len(groups),
        childrens_domains=tuple(sorted(domains)),
        unconfirmed=tuple(sorted(unknown.difference(confirmed))),
    )
