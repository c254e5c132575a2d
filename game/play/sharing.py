"""Making the code of a level or a game, and opening the game for a code that was received."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.errors import BadInput
from game.formats.codes import rules_of, write_code
from game.formats.level_file import Level, Play, unnamed_level
from game.play.daily import day_of
from game.play.duels import KEPT_ID, note_duel
from game.play.profile import Profile
from game.play.session import FRIEND, PERSON, Session, check_playable
from game.play.titles import with_translatable_words
from game.storage.catalog import Catalog
from game.words import as_sentence, gettext, ngettext

_AS_RECEIVED = {PERSON: FRIEND, FRIEND: PERSON}
"""The person who sends a duel is the friend of the one who receives it, and the other way round."""


def level_code(level: Level, catalog: Catalog) -> str:
    """Return a level's code, leaving out what its receiver does not need.

    A bundled level goes without its goal, which the receiver has. Any other goes without its id,
    unless it is a duel or a daily puzzle, which are found by their ids.
    """
    chapter = catalog.chapter_of(level)
    if chapter and chapter.group:
        return write_code(replace(level, goal=""))
    if KEPT_ID.fullmatch(level.id) or day_of(level.id):
        return write_code(level)
    return write_code(replace(level, id="x"))


def game_code(session: Session, catalog: Catalog) -> str:
    """Return the code of a game: its level, the moves to its position, and its players."""
    puzzle = session.level.puzzle
    moves = tuple(map(puzzle.format_move, puzzle.moves_to(session.history.state)))
    play = Play(moves, tuple(map(str, session.players)), session.names)
    return level_code(replace(session.level, play=play), catalog)


def recognised(level: Level, catalog: Catalog) -> Level:
    """Return the catalog's level for a code's level, if it has the same id and rules.

    A duel by message keeps its id. Any other level gets a new one, made from its rules, so that a
    code cannot take the save or the record of another level.
    """
    play = _play_of(level)
    known = catalog.get(level.id)
    if known and rules_of(known) == level.definition:
        return replace(known, play=play)
    if FRIEND in play.players and KEPT_ID.fullmatch(level.id):
        return level
    return replace(level, id=unnamed_level(level.definition, "").id)


def is_game(level: Level) -> bool:
    """Return whether a code's level has moves or is a duel by message, and is no bare puzzle."""
    play = _play_of(level)
    return bool(play.moves) or FRIEND in play.players


def latest_positions(levels: Sequence[Level]) -> list[Level]:
    """Leave out each code that another one continues, as a reply continues the mail it quotes."""
    by_id: dict[str, list[set[str]]] = {}
    for level in levels:
        by_id.setdefault(level.id, []).append(set(_play_of(level).moves))
    latest: dict[tuple[str, frozenset[str]], Level] = {}
    for level in levels:
        moves = frozenset(_play_of(level).moves)
        if not any(moves < later for later in by_id[level.id]):
            latest.setdefault((level.id, moves), level)
    return list(latest.values())


def choose_game(profile: Profile, games: Sequence[Level], notify: Callable[[str], None]) -> Level:
    """Choose which of several codes' games to open, and save the others that bring something new.

    The choice is the first that has a new move and is not over, such as a rematch above the duel
    that it quotes. Raises BadInput if the moves of one break the rules.
    """
    news = [game for game in games if _is_new(profile, game)]
    unfinished = [game for game in news if not _is_over(game)]
    chosen = (unfinished or news or games)[0]
    saved = 0
    passed_over = 0
    for game in games:
        if game is chosen:
            continue
        if game in unfinished or (game in news and _saved_duel(profile, game)):
            try:
                receive(profile, game)
                saved += 1
            except BadInput as error:
                notify(as_sentence(error.plain))
        else:
            passed_over += 1
    if saved:
        note = ngettext(
            "Saved {count} other game from this text. Look in Your duels or Under way.",
            "Saved {count} other games from this text. Look in Your duels or Under way.",
            saved,
        )
        notify(note.format(count=saved))
    if passed_over:
        note = ngettext(
            "Passed over {count} other game in this text, which is over or has no new move.",
            "Passed over {count} other games in this text, which are over or have no new move.",
            passed_over,
        )
        notify(note.format(count=passed_over))
    return chosen


def receive(profile: Profile, level: Level) -> Session:
    """Return the game to open for a code's level. Raises BadInput if the code is refused.

    A position becomes a game of its own, so that no game under way is lost by it.
    """
    check_playable(level)
    play = _play_of(level)
    position = level.position
    level = replace(level, play=None)
    if level.puzzle.seats:
        level = with_translatable_words(level, profile.catalog)
    if FRIEND in play.players:
        return _receive_duel(profile, level, play, position)
    is_new_duel = play.players and not profile.catalog.get(level.id)
    if not play.moves and not is_new_duel:
        return profile.open(level)
    digest = hashlib.sha256(repr((level.id, play)).encode()).hexdigest()[:8]
    prefix = "duel" if level.puzzle.seats else "shared"
    level = replace(level, id=f"{prefix}-{digest}", chapter="")
    if saved := profile.saved_game(level.id):
        return saved
    return _play_new_moves(profile, Session(level, play.players, names=play.names), play)


def _play_of(level: Level) -> Play:
    return level.play or Play()


def _is_over(game: Level) -> bool:
    return game.puzzle.status(game.position).finished


def _saved_duel(profile: Profile, game: Level) -> Session | None:
    """Return the saved duel by message that a code's game belongs to, if there is one."""
    return profile.saved_game(game.id) if FRIEND in _play_of(game).players else None


def _is_new(profile: Profile, game: Level) -> bool:
    """Return whether a code's game is anything but a duel that the player has seen this far."""
    saved = _saved_duel(profile, game)
    return saved is None or len(game.position) > len(saved.history.state)


def _play_new_moves(profile: Profile, session: Session, play: Play) -> Session:
    """Make the moves of `play` that the session does not have yet, and save it."""
    for move in play.moves[session.history.cursor :]:
        session.history.play([session.level.puzzle.parse_move(move)])
    session.sent = session.history.cursor
    profile.save_game(session)
    note_duel(profile, session)
    return session


def _receive_duel(
    profile: Profile, level: Level, play: Play, position: tuple[object, ...]
) -> Session:
    """Begin or continue a duel by message. `position` is the pieces that the code has placed.

    Raises BadInput unless the code only adds the friend's own move to the saved duel.
    """
    if not KEPT_ID.fullmatch(level.id):
        raise BadInput(gettext("this code names no duel"))
    saved = profile.saved_game(level.id)
    if saved is None:
        players = tuple(_AS_RECEIVED.get(player, player) for player in play.players)
        return _play_new_moves(profile, Session(level, players, names=play.names), play)
    known = saved.history.state
    agrees = all(ours == theirs for ours, theirs in zip(known, position, strict=False))
    if not agrees or saved.level.puzzle != level.puzzle or FRIEND not in saved.players:
        raise BadInput(gettext("this code changes earlier moves of your duel, so it is refused"))
    new_moves = len(position) - len(known)
    if new_moves <= 0:
        profile.notify(gettext("This code holds no new move. Here is that duel as it stands."))
        return saved
    friends_turn = saved.players[saved.history.cursor % 2] == FRIEND
    if new_moves > 1 or not friends_turn:
        raise BadInput(gettext("this code makes a move for you, so it is refused"))
    return _play_new_moves(profile, saved, play)
