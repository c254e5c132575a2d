"""Games into codes, and codes into games."""

import hashlib
from dataclasses import replace

from game.errors import BadInput
from game.formats.codes import rules_of, write_code
from game.formats.level_file import Level, Play, unnamed_level
from game.play.daily import day_of
from game.play.duels import KEPT_ID, note_duel
from game.play.profile import Profile
from game.play.session import FRIEND, PERSON, Session, check_playable
from game.storage.catalog import Catalog


def level_code(level: Level, catalog: Catalog) -> str:
    """Whoever gets a level that comes with the game has its goal already."""
    chapter = catalog.chapter_of(level)
    if chapter and chapter.group:
        return write_code(replace(level, goal=""))
    return write_code(
        level if KEPT_ID.fullmatch(level.id) or day_of(level.id) else replace(level, id="x")
    )


def game_code(session: Session, catalog: Catalog) -> str:
    puzzle = session.level.puzzle
    moves = tuple(map(puzzle.format_move, puzzle.moves_to(session.history.state)))
    play = Play(moves, tuple(map(str, session.players)), session.names)
    return level_code(replace(session.level, play=play), catalog)


def recognised(level: Level, catalog: Catalog) -> Level:
    """A code's level keeps its id only if it really is that level, or a duel by message."""
    play, known = level.play or Play(), catalog.get(level.id)
    if known and rules_of(known) == level.definition:
        return replace(known, play=play)
    if FRIEND in play.players and KEPT_ID.fullmatch(level.id):
        return level
    return replace(level, id=unnamed_level(level.definition, "").id)


def receive(profile: Profile, level: Level) -> Session:
    """The game to open for a code. No game under way is lost by it. Raises BadInput."""
    check_playable(level)
    play, position, level = level.play or Play(), level.position, replace(level, play=None)
    if FRIEND in play.players:
        return _answered(profile, level, play, position)
    if play.moves or (play.players and not profile.catalog.get(level.id)):
        digest = hashlib.sha256(repr((level.id, play)).encode()).hexdigest()[:8]
        level = replace(
            level, id=f"{'duel' if level.puzzle.seats else 'shared'}-{digest}", chapter=""
        )
        saved = profile.saved_game(level.id)
        return saved or _begun(profile, Session(level, play.players, names=play.names), play)
    return profile.open(level)


def _begun(profile: Profile, session: Session, play: Play) -> Session:
    for move in play.moves[session.history.cursor :]:
        session.history.play([session.level.puzzle.parse_move(move)])
    session.sent = session.history.cursor
    profile.save_game(session)
    note_duel(profile, session)
    return session


def _answered(profile: Profile, level: Level, play: Play, position: tuple[object, ...]) -> Session:
    if not KEPT_ID.fullmatch(level.id):
        raise BadInput("this code names no duel")
    if (ours := profile.saved_game(level.id)) is None:
        players = tuple({PERSON: FRIEND, FRIEND: PERSON}.get(x, x) for x in play.players)
        return _begun(profile, Session(level, players, names=play.names), play)
    known = ours.history.state
    new = len(position) - len(known)
    agrees = all(a == b for a, b in zip(known, position, strict=False))
    if not agrees or ours.level.puzzle != level.puzzle or FRIEND not in ours.players:
        raise BadInput("this code changes earlier moves of your duel, so it is refused")
    if new > (ours.players[ours.history.cursor % 2] == FRIEND):
        raise BadInput("this code makes a move for you, so it is refused")
    if new <= 0:
        profile.notify("This code holds no new move. Here is that duel as it stands.")
        return ours
    return _begun(profile, ours, play)
