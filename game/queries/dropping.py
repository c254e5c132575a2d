"""Deciding what to open for a file that is dropped on the window, or a text that is pasted."""

from pathlib import Path

from game.errors import BadInput
from game.formats.level_file import Chapter, Level
from game.formats.level_text import read_heading
from game.formats.lines import note_about
from game.formats.text import clean_text, read_pages, valid_text
from game.play.daily import daily_id
from game.play.packs import PACK, as_pack, earlier_edition, install_pack
from game.play.profile import Profile
from game.play.sharing import choose_game, is_game, latest_positions
from game.play.streaks import shared_daily
from game.queries.dailies import daily_by_id
from game.queries.options import Notify, Options
from game.queries.sources import Found, errors_in, levels_from_pages, levels_in, the_first
from game.words import english, gettext

_MOST_ERRORS_TOLD = 3


def dropped(source: Path | str, profile: Profile, notify: Notify) -> Level | Chapter:
    """Return the level or the pack to open for a dropped file or a pasted text.

    A pack is stored in the profile, and so is whatever else the source holds that can be kept.
    Raises BadInput. Each note and error is ready to be shown without adding a capital.
    """
    name: str
    if isinstance(source, Path):
        name = valid_text(source.name or str(source))
        pages = read_pages(source, name)
    elif source.strip():
        name = gettext("Pasted board")
        pages = {name: clean_text(source, name)}
    else:
        raise BadInput(gettext("There is no text to paste"))
    found = levels_from_pages(pages, name, Options(), notify)
    levels = levels_in(found)
    if not levels:
        shared = shared_daily(source) if isinstance(source, str) else None
        if shared and (daily := daily_by_id(daily_id(shared.day, shared.variety))):
            return daily
        raise errors_in(found)[0]
    first = levels[0]
    if first.play:
        title = Path(name).stem if isinstance(source, Path) else english(gettext("Pasted puzzles"))
        return _from_codes(found, name, title, profile, notify)
    if is_collection(found):
        return _from_level_file(found, "".join(pages.values()), name, profile, notify)
    return the_first(found, name, notify)


def is_collection(found: Found) -> bool:
    """Return whether these are the levels of a pack, or several from a level file or codes."""
    levels = levels_in(found)
    if not levels:
        return False
    first = levels[0]
    return first.chapter.startswith(PACK) or (len(found) > 1 and bool(first.chapter or first.play))


def _from_level_file(
    found: Found, text: str, name: str, profile: Profile, notify: Notify
) -> Chapter:
    """Store a level file as a pack. One with a broken level never replaces a pack that works."""
    heading = read_heading(text)
    title = heading.title or Path(english(name)).stem
    pack = as_pack(levels_in(found), title, heading.about, heading.credit)
    errors = errors_in(found)
    earlier = earlier_edition(profile, pack)
    if errors and earlier and earlier.id != pack.id:
        notify(errors[0].plain)
        cause = gettext("it has a fault, so the pack {title} stays as it was")
        raise BadInput(cause.format(title=earlier.title)).within(name)
    for error in errors[:_MOST_ERRORS_TOLD]:
        notify(error.plain)
    return install_pack(profile, pack, notify)


def _from_codes(
    found: Found, name: str, title: str, profile: Profile, notify: Notify
) -> Level | Chapter:
    """Choose what to open among codes. Several puzzles become a pack with this `title`."""
    levels = latest_positions(levels_in(found))
    games = [level for level in levels if is_game(level)]
    puzzles = [level for level in levels if not is_game(level)]
    errors = errors_in(found)
    if errors and (games or len(levels) == 1):
        raise errors[0]  # The damaged code may be the answer, and the whole one only quoted.
    if len(levels) == 1:
        return levels[0]
    for error in errors[:_MOST_ERRORS_TOLD]:
        notify(error.plain)
    if puzzles:
        pack = install_pack(profile, as_pack(puzzles, title), notify)
        note = gettext("its puzzles are kept as the pack {title}")
        notify(note_about(name, note.format(title=pack.title)))
        if not games:
            return pack
    try:
        return choose_game(profile, games, notify)
    except BadInput as error:
        raise error.within(name) from None
