"""What the workshop keeps between visits, as `workshop.json`, and how two windows merge it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct, convert
from msgspec.structs import asdict

from game.play.draft import DEFAULT_TITLE, Draft, StoredDraft

REPLACED_DRAFTS = 5
"""How many replaced drafts are kept for undo."""


class _StoredBench(Struct):
    """The keys that `workshop.json` holds beside those of the current draft."""

    title: str
    kept_as: str = ""
    replaced: list[StoredDraft] = []
    goal: str = ""


class Bench(NamedTuple):
    """The current draft, its title and goal, and the drafts that it has replaced."""

    draft: Draft = Draft()
    title: str = DEFAULT_TITLE
    kept_as: str = ""
    """The id of the kept level that this draft came from, which Keep updates."""

    replaced: tuple[Draft, ...] = ()
    """The last drafts that an opened board pushed aside. Undo brings them back."""

    goal: str = ""
    """The maker's own line of instruction."""

    def merged_with(self, stored: "Bench", seen: "Bench") -> "Bench":
        """Merge this window's changes since `seen` into a bench that another window has stored.

        If both have changed the draft, ours stands, and theirs joins the replaced drafts.
        """
        title = stored.title if self.title == seen.title else self.title
        goal = stored.goal if self.goal == seen.goal else self.goal
        if self._replace(title=seen.title, goal=seen.goal) == seen:  # at most words changed here
            return stored._replace(title=title, goal=goal)
        ours = [draft.to_stored() for draft in (self.draft, seen.draft, *self.replaced)]
        theirs = [
            draft
            for draft in (*stored.replaced, stored.draft)
            if draft.free and draft.to_stored() not in ours and draft not in seen.replaced
        ]
        replaced = (*self.replaced, *theirs)[-REPLACED_DRAFTS:]
        return self._replace(title=title, goal=goal, replaced=replaced)

    def to_data(self) -> dict[str, Any]:
        """Return the contents of `workshop.json`."""
        replaced = [draft.to_stored() for draft in self.replaced]
        bench = _StoredBench(self.title, self.kept_as, replaced, self.goal)
        return asdict(bench) | asdict(self.draft.to_stored())

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Bench":
        """Read the contents of `workshop.json`. Raises if they are damaged."""
        draft = Draft.from_stored(convert(data, StoredDraft))
        bench = convert(data, _StoredBench)
        title = DEFAULT_TITLE if bench.title == DEFAULT_TITLE else bench.title
        replaced = tuple(map(Draft.from_stored, bench.replaced))
        return cls(draft, title, bench.kept_as, replaced, bench.goal)
