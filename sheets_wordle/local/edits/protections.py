"""The requests that add and remove protection."""

from ..errors import ApiError, Protected
from ..model.boxes import WHOLE, Box, from_grid_range
from ..model.describe import protected_range
from ..model.schema import Json
from ..model.sharing import ADDRESS
from ..model.workbook import Protection, Tab
from .draft import Draft, clamp_for_write, new_id


def add_protected_range(draft: Draft, request: Json) -> Json:
    given = request.get("protectedRange", {})
    if "range" not in given:
        raise ApiError("A protected range needs a range.")
    tab = draft.tab(given["range"].get("sheetId", 0))
    taken = {rule.id for other in draft.book.tabs for rule in other.protections}
    warning_only = given.get("warningOnly", False)
    rule = Protection(
        id=new_id(given.get("protectedRangeId"), taken, "protected range"),
        box=_box(tab, given["range"]),
        description=given.get("description", ""),
        holes=tuple(_box(tab, hole) for hole in given.get("unprotectedRanges", ())),
        editors=None if warning_only else _editors(draft, given.get("editors")),
        warning_only=warning_only,
    )
    if rule.holes and rule.box != WHOLE:
        raise ApiError("Unprotected ranges are only supported on protected sheets.")
    if rule.box == WHOLE and any(other.box == WHOLE for other in tab.protections):
        raise ApiError(f'Sheet "{tab.title}" already has sheet protection.')
    if not rule.admits(draft.user):
        raise ApiError("You can't remove yourself as an editor.")
    draft.check_may_edit(tab, rule.box)
    tab.protections += (rule,)
    return {"protectedRange": protected_range(rule, tab.id, draft.user)}


def _box(tab: Tab, given: Json) -> Box:
    if given.get("sheetId", 0) != tab.id:
        raise ApiError("An unprotected range must be on the protected sheet.")
    box = from_grid_range(given)
    if clamp_for_write(tab, box).empty:
        raise ApiError("The range must not be empty.")
    return box


def _editors(draft: Draft, given: Json | None) -> Json | None:
    if given is None:
        return None
    editors = dict(given)
    for kind in ("users", "groups"):
        editors[kind] = list(dict.fromkeys(address.lower() for address in given.get(kind, ())))
        for address in editors[kind]:
            if not ADDRESS.fullmatch(address) or address in draft.refused_addresses:
                raise ApiError(f'Invalid {kind[:-1]}: "{address}".')
        if draft.drop_unshared_editors:
            editors[kind] = [address for address in editors[kind] if _has_access(draft, address)]
    return editors


def _has_access(draft: Draft, address: str) -> bool:
    return address == draft.user or draft.book.sharing.role_of_person(address) is not None


def delete_protected_range(draft: Draft, request: Json) -> None:
    wanted = request.get("protectedRangeId", 0)
    for place in draft.book.tabs:
        if rule := next((rule for rule in place.protections if rule.id == wanted), None):
            if not rule.admits(draft.user):
                raise Protected
            tab = draft.tab(place.id)
            tab.protections = tuple(other for other in tab.protections if other is not rule)
            return
    raise ApiError(f"No protected range with id: {wanted}")
