"""A tour of every screen at 800×600 in every language: no English is left, and none is cut off."""

import random
import re
from itertools import product
from typing import get_args

import pygame
import pytest

from game import words
from game.formats.level_file import Level
from game.play.banter import Banter
from game.play.duel import duel_level
from game.play.duels import new_duel
from game.play.rivals import RIVALS, Occasion
from game.play.session import FRIEND, PERSON, PLAYERS
from game.play.sharing import game_code, level_code, receive
from game.puzzles.placing import PieceMove
from game.queries.sources import Options, find_level
from game.storage.journey_file import journey
from game.storage.languages import load_language, own_name, translated_locales
from game.ui.screens.menus import level_card
from game.ui.toolkit import canvas, routes, wrapping
from game.ui.toolkit.lettering import lettering
from tests.accented import accented
from tests.support import CATALOG, legal_placements, slow
from tests.ui.answering import give, press, wrong_answers
from tests.ui.test_monkey import Monkey, own_clipboard  # noqa: F401

ENGLISH_WORD = re.compile(r"[A-Za-z][a-z]+")
SAME_IN_ANY_LANGUAGE = re.compile(r"Pentomino|Ctrl|Cmd|[A-Z]\d*[a-z]\b|\de\d|\S*[/\\]\S+")
"""The game's name, keys, the names of pieces, very large numbers, and paths."""

NAMES_OF_LANGUAGES = {own_name(locale) for locale in ("en", *translated_locales())}


def is_english(line):
    if line in NAMES_OF_LANGUAGES:
        return False
    return bool(ENGLISH_WORD.search(SAME_IN_ANY_LANGUAGE.sub("", line)))


class Proofreader:
    """Collects each line that is drawn with English in it, or with its end cut off."""

    def __init__(self):
        self.faults, self.lines, self._cut_off = set(), set(), {}

    def fit(self, text, *box):
        fitted = wrapping.fit(text, *box)
        if fitted.cut_off:
            self._cut_off |= {line: text for line in fitted.lines if line.endswith("…")}
        return fitted

    def lettering(self, line, *style):
        self.lines.add(line)
        if words.current_language() in (accented(), words.ENGLISH) and is_english(line):
            self.faults.add(f"English: {line}")
        if line in self._cut_off:
            self.faults.add(f"cut off: {self._cut_off[line]}")
        return lettering(line, *style)


@pytest.fixture
def proofreader(monkeypatch):
    reader = Proofreader()
    monkeypatch.setattr(words, "_current", accented())
    monkeypatch.setattr(canvas, "fit", reader.fit)
    monkeypatch.setattr(canvas, "lettering", reader.lettering)
    return reader


@pytest.fixture
def in_every_language(ui, proofreader, monkeypatch):
    """Paints the screen again in each real language, whenever it shows a new line."""
    step = ui.app.step

    def step_and_translate():
        known = len(proofreader.lines)
        step()
        if len(proofreader.lines) == known:
            return
        for language in [*map(load_language, translated_locales()), accented()]:
            words.use_language(language)
            ui.screen.repaint()
            ui.app._paint()

    monkeypatch.setattr(ui.app, "step", step_and_translate)


def visit(ui, route):
    ui.app.go(route, replace=True)
    ui.app.step()


def show_menu_and_help(ui):
    ui.keys("m", "escape", "f1", "escape")


def turn_every_slide(ui):
    """Go through the slides. Each question first gets a wrong answer, and then Show me."""
    show = ui.game.slideshow
    for _ in range(60):
        if show is None or show.at_end:
            break
        if show.question:
            for wrong in wrong_answers(ui)[:1]:
                give(ui, wrong)
            press(ui, "show-me")
            if show.is_pointing:
                give(ui, show.wanted)
        else:
            ui.keys("right")
    assert show is None or show.at_end
    ui.game.close_slides()


def tour_menus(ui):
    visit(ui, routes.SettingsRoute())
    visit(ui, routes.LanguagesRoute())
    visit(ui, routes.AboutRoute())
    visit(ui, routes.HelpRoute())
    visit(ui, routes.DailyRoute())
    for variety in range(3):
        ui.choose(("variety", variety))
    ui.wait(lambda: ui.screen.level)
    ui.choose("today")
    visit(ui, routes.EndlessRoute())
    visit(ui, routes.PieceEditorRoute(print))
    visit(ui, routes.GalleryRoute(CATALOG.get("first-square")))
    visit(ui, routes.BrowserRoute())
    visit(ui, routes.BrowserRoute("classics"))
    tour_printing(ui)
    visit(ui, routes.JourneyRoute())
    visit(ui, routes.AlbumRoute())
    for region in journey().regions:
        visit(ui, routes.RegionEndRoute(region))
    visit(ui, routes.AlbumRoute(region.id))


def tour_workshop(ui):
    visit(ui, routes.WorkshopRoute())
    workshop = ui.screen.workshop
    workshop.change(workshop.draft.filled(4, 4))
    ui.choose("menu")
    ui.keys("escape")
    for answer in ("refusal", "rating"):
        ui.choose("make")
        ui.wait(lambda answer=answer: getattr(workshop.appraisal, answer))
    ui.choose("clues")
    ui.choose("clear")
    for cell in ((1, 0), (1, 1), (1, 2), (2, 3), (2, 0)):
        ui.click(ui.screen.grid.view.cell_rect(cell).center)
    ui.choose("solid")
    for _ in range(3):
        ui.choose(("set", -1))


def tour_players(ui):
    visit(ui, routes.PlayerRoute())
    ui.keys("return", "7", "return", "escape")
    visit(ui, routes.PickPlayerRoute(print))
    visit(ui, routes.StandingsRoute())
    ui.choose(ui.app.players.present[0].id)
    ui.choose("remove")
    ui.choose("confirm")


def tour_printing(ui):
    visit(ui, routes.BrowserRoute("school"))
    ui.choose("choose")
    ui.choose("whole-chapter")
    visit(ui, routes.PrintRoute("", [CATALOG.get("school-forced"), CATALOG.get("classic-3x20")]))
    for cell in (0, 3):  # the pages, and then why they cannot have so large a cell
        ui.choose(("cell", cell))
        ui.wait(lambda: not ui.app.solver.busy("preview"))


def tour_duels(ui):
    visit(ui, routes.DuelSetupRoute())
    for opponent in PLAYERS:
        ui.choose(("opponent", opponent))
    for key in ("more", ("seats", 1), (2, PLAYERS.index("perfect"))):
        ui.choose(key)
    visit(ui, routes.OpeningsRoute())
    visit(ui, routes.LevelRoute(CATALOG.get("rival-sky")))
    for strength, occasion in product(RIVALS, Occasion):
        ui.game.banter = Banter(strength, occasion, "X")
        ui.screen.repaint()
        ui.app.step()
    visit(ui, routes.PlayRoute(new_duel(duel_level(), (PERSON, FRIEND))))
    show_menu_and_help(ui)
    visit(ui, routes.PlayRoute(new_duel(duel_level(), (PERSON, PERSON))))
    game, chance = ui.game, random.Random(3)
    while moves := legal_placements(game.puzzle, game.state):
        game.play([PieceMove.placing(chance.choice(moves))], "player")
        ui.app.step()
    visit(ui, routes.ReviewRoute(game.session))
    review = ui.screen.review
    ui.wait(lambda: review.moments)
    for moment in review.moments:
        press(ui, ("moment", moment.number))
        turn_every_slide(ui)
        ui.app.step()
    visit(ui, routes.EveryMoveRoute(review))
    ui.wait(lambda: review.deciding_slip() is not None)
    visit(ui, routes.RetryRoute(review, review.deciding_slip()))
    visit(ui, routes.KeptDuelsRoute())


def tour_marks(ui):
    visit(ui, routes.LevelRoute(CATALOG.get("classic-6x10")))
    ui.game.play([ui.game.puzzle.parse_move("I 0,0 r0")])
    ui.move(ui.cell(0, 0))
    ui.keys("g", "g", "down", "f", "escape", "p", "r")


def tour_solids(ui):
    visit(ui, routes.LevelRoute(CATALOG.get("solid-stack")))
    ui.keys("f1", "escape", "l", "tab", "return", "right", "right", "r", "space", "escape", "l")
    ui.game.solve()
    ui.wait(lambda: ui.game.finished)
    ui.choose("take-apart")
    turn_every_slide(ui)


def play_by_hints(ui, level):
    """Show a level's rules, menu and lesson, the steps of a hint, and its ending."""
    visit(ui, routes.LevelRoute(level))
    turn_every_slide(ui)
    show_menu_and_help(ui)
    for _ in range(400):
        if ui.game.finished:
            break
        ui.keys("h")
        ui.wait(lambda: not ui.app.solver.busy("hint"))
    assert ui.game.finished
    ui.app.step()


def test_every_screen(ui, proofreader, in_every_language, monkeypatch):
    visited, go = {routes.HomeRoute}, ui.app.go
    monkeypatch.setattr(ui.app, "go", lambda to, **how: (visited.add(type(to)), go(to, **how)))
    ui.screen.repaint()
    ui.app.step()
    ui.app.change_settings(animations=False)
    tour_menus(ui)
    tour_workshop(ui)
    tour_players(ui)
    tour_duels(ui)
    tour_marks(ui)
    tour_solids(ui)
    play_by_hints(ui, CATALOG.get("school-forced"))
    ui.post(pygame.DROPFILE, file="/404")
    assert visited == set(get_args(routes.Route))
    assert sorted(proofreader.faults) == []


def test_every_title_fits_its_card_in_the_library(ui, proofreader, monkeypatch):
    calls = []
    paint_title = level_card._paint_title
    monkeypatch.setattr(level_card, "_paint_title", lambda *given: calls.append(given))
    visit(ui, routes.BrowserRoute("classics"))
    painter, room, _ = calls[0]
    for language in [*map(load_language, translated_locales()), accented()]:
        words.use_language(language)
        for level in CATALOG:
            paint_title(painter, room.copy(), level.title)
    assert sorted(proofreader.faults) == []


FIRST_OF_EACH_CHAPTER = [chapter.levels[0].id for chapter in CATALOG.chapters]


@pytest.mark.parametrize("level_id", slow(*FIRST_OF_EACH_CHAPTER))
def test_playing_the_first_level_of_each_chapter(ui, proofreader, in_every_language, level_id):
    ui.app.change_settings(animations=False)
    visit(ui, routes.BrowserRoute(CATALOG.get(level_id).chapter))
    play_by_hints(ui, CATALOG.get(level_id))
    assert sorted(proofreader.faults) == []


@pytest.mark.slow
def test_every_goal_lesson_and_page_of_rules(ui, proofreader, in_every_language):
    different = {(x.kind, x.goal, x.definition.get("lesson")): x for x in CATALOG}
    for level in different.values():
        visit(ui, routes.LevelRoute(level))
        turn_every_slide(ui)
        ui.keys("f1", "escape")
    assert sorted(proofreader.faults) == []


@pytest.mark.slow
def test_random_play_meets_no_english(ui, proofreader, tmp_path, monkeypatch):
    monkeypatch.setattr(Monkey, "kill_the_worker", lambda _: None)
    monkeypatch.setattr("game.ui.app.use_language", lambda _: None)  # or it may choose English
    Monkey(ui, 1, tmp_path, roams=True).run(6000)
    typed_by_the_monkey = re.compile(r"\.txt|\.bin|missing|^English: [a-z ]+$")
    english = [x for x in proofreader.faults if x.startswith("English")]
    assert sorted(x for x in english if not typed_by_the_monkey.search(x)) == []


def test_the_language_changes_while_a_game_runs_and_users_text_never_does(ui, proofreader):
    words.use_language(words.ENGLISH)
    ui.open("first-drag")
    ui.keys("h", "h")
    ui.wait(lambda: not ui.app.solver.busy("hint"))
    assert proofreader.faults
    proofreader.faults.clear()
    words.use_language(accented())
    ui.screen.repaint()
    ui.app.step()
    assert proofreader.faults == set()
    visit(ui, routes.LevelRoute(Level("mine", "Settings", {"board": "....."}, goal="Undo")))
    assert proofreader.faults == {"English: Settings", "English: Undo"}


def test_a_chosen_language_shows_at_once_and_is_kept(launch, monkeypatch):
    ui = launch()
    monkeypatch.setattr("game.ui.app.system_languages", lambda: ["fi_FI", "ja_JP"])
    ui = launch()
    assert words.current_language().locale == "ja"
    visit(ui, routes.SettingsRoute())
    ui.choose("language")
    ui.choose("de")
    assert words.current_language().locale == "de"
    launch()
    assert words.current_language().locale == "de"


def test_what_is_saved_in_one_language_is_shown_in_another(launch):
    level = CATALOG.get("picture-snail")
    ui = launch()
    in_english = level_code(level, CATALOG)
    ui.app.change_settings(language="ja")
    visit(ui, routes.LevelRoute(level))
    ui.game.play([PieceMove.placing(legal_placements(ui.game.puzzle, ui.state)[0])])
    assert level_code(level, CATALOG) == in_english
    ui.app.change_settings(language="de")
    saved = launch().app.profile.saved_game(level.id)
    assert words.translate(saved.level.title) == "Schnecke"


def test_an_unnamed_board_is_kept_under_a_name_in_the_players_language(launch):
    ui = launch()
    ui.app.change_settings(language="de")
    visit(ui, routes.WorkshopRoute())
    workshop = ui.screen.workshop
    workshop.change(workshop.draft.filled(6, 10))
    ui.wait(lambda: "keep" in [target.key for target in ui.screen.targets])
    ui.choose("keep")
    (kept,) = launch().app.profile.own_levels().levels
    assert kept.title == "Mein Brett"


@pytest.mark.parametrize("opponent", [PERSON, FRIEND])
def test_a_duel_that_comes_in_a_code_has_its_title_in_the_players_language(ui, opponent):
    code = game_code(new_duel(duel_level(), (PERSON, opponent)), CATALOG)
    ui.app.change_settings(language="de")
    received = receive(ui.app.profile, find_level(code, Options(), print))
    assert words.translate(received.level.title) == "Duell"
