"""Packs: levels that go from one player to another as a single file, and arrive as a chapter.

Progress is kept by level id. So when a corrected pack replaces an earlier edition, each level
whose rules are unchanged takes over the id that it had there.
"""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.formats.codes import rules_of
from game.formats.level_file import Chapter, Level, unnamed_level
from game.play.profile import Profile
from game.words import english, gettext, joined, ngettext

PACK = "pack-"
"""How the id of every pack begins."""

DEFAULT_ABOUT = gettext("A pack of levels that you were sent.")


def as_pack(levels: Sequence[Level], title: str, about: str = "", credit: str = "") -> Chapter:
    """Gather levels into a pack.

    Its ids come from its contents, so a pack that is removed and added again finds its progress.
    """
    contents = [(english(level.title), sorted(level.definition.items())) for level in levels]
    pack_id = PACK + hashlib.sha256(repr(contents).encode()).hexdigest()[:8]
    numbered = tuple(
        replace(level, id=f"{pack_id}-{number}", chapter=pack_id, play=None)
        for number, level in enumerate(levels, 1)
    )
    return Chapter(pack_id, title, about or DEFAULT_ABOUT, numbered, credit=credit)


def install_pack(profile: Profile, pack: Chapter, notify: Callable[[str], None]) -> Chapter:
    """Store a pack, in place of its earlier edition if there is one. Return it as it is stored."""
    earlier = earlier_edition(profile, pack)
    if earlier:
        pack = _with_ids_of(earlier, pack)
    other_titles = {other.title for other in _installed(profile) if other.id != pack.id}
    pack = replace(pack, title=_unused_title(pack.title, other_titles))
    profile.keep_pack(pack)
    if earlier and _contents(earlier) != _contents(pack):
        notify(_update_notice(earlier, pack))
    return pack


def earlier_edition(profile: Profile, pack: Chapter) -> Chapter | None:
    """Return the installed pack that `pack` repeats or corrects, if there is one."""
    installed = _installed(profile)
    for other in installed:
        if other.id == pack.id:
            return other
    editions = [other for other in installed if _corrects(pack, other)]
    return max(editions, key=lambda other: _boards_kept(other, pack), default=None)


def _installed(profile: Profile) -> list[Chapter]:
    return [chapter for chapter in profile.own_chapters() if chapter.id.startswith(PACK)]


def _corrects(new: Chapter, old: Chapter) -> bool:
    """Return whether `new` is a later edition of `old`.

    Under the same title it must keep half of the boards, since next week's pack may well have
    this week's title. Under another title it must keep every level, with that level's title.
    """
    same_title = re.fullmatch(re.escape(new.title) + r"( \([0-9]+\))?", old.title)
    if same_title:
        return 2 * _boards_kept(old, new) >= len(old.levels)
    new_levels = {(level.title, _rules_key(level)) for level in new.levels}
    return all((level.title, _rules_key(level)) in new_levels for level in old.levels)


def _rules_key(level: Level) -> str:
    """Return a string that is the same for levels with the same rules, however they are spaced."""
    rules = rules_of(level)
    rules["board"] = "\n".join(str(rules.get("board", "")).split())
    return repr(sorted(rules.items()))


def _boards_kept(old: Chapter, new: Chapter) -> int:
    """Count the levels of `old` whose rules are also those of a level of `new`."""
    new_rules = {_rules_key(level) for level in new.levels}
    return len([level for level in old.levels if _rules_key(level) in new_rules])


def _with_ids_of(old: Chapter, new: Chapter) -> Chapter:
    """Return `new` with the id of `old`, and with its levels' ids where the rules are the same.

    Any other level gets an id made from its rules, so that it inherits no other board's record.
    """
    ids_by_rules: dict[str, list[str]] = {}
    for level in old.levels:
        ids_by_rules.setdefault(_rules_key(level), []).append(level.id)
    taken = {level.id for level in old.levels}
    levels = []
    for level in new.levels:
        rules = _rules_key(level)
        if ids_by_rules.get(rules):
            level_id = ids_by_rules[rules].pop(0)
        else:
            # The first edition, when it comes back, has its own ids.
            level_id = level.id if new.id == old.id else _id_from(rules, old)
            while level_id in taken:
                level_id = _id_from(rules + level_id, old)
        taken.add(level_id)
        levels.append(replace(level, id=level_id, chapter=old.id))
    return replace(new, id=old.id, levels=tuple(levels))


def _id_from(text: str, pack: Chapter) -> str:
    """Make an id for a level of `pack` from a digest of `text`."""
    return unnamed_level({"text": text}, "", prefix=pack.id).id


def _unused_title(title: str, taken: set[str]) -> str:
    """Return a title as it is, or with a number after it if it is taken."""
    unused = title
    number = 1
    while unused in taken:
        number += 1
        unused = f"{title} ({number})"
    return unused


def _contents(pack: Chapter) -> list[object]:
    """Return what a player can see of a pack, for comparing two editions."""
    levels = [(level.title, level.goal, _rules_key(level)) for level in pack.levels]
    return [pack.title, pack.about, pack.credit, levels]


def _update_notice(old: Chapter, new: Chapter) -> str:
    updated = gettext("Updated the pack {title}, and kept your progress.").format(title=new.title)
    gone = len(old.levels) - _boards_kept(old, new)
    if not gone:
        return updated
    changed = ngettext(
        "{count} of its boards has changed or gone.",
        "{count} of its boards have changed or gone.",
        gone,
    )
    return joined([updated, changed.format(count=gone)])
