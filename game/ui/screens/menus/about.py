"""The About screen: the version, where the saves are, the translations and the licences."""

from functools import cached_property, partial
from pathlib import Path

import pygame
from pygame import Rect
from pygame.event import Event

from game import __version__
from game.storage.licences import bundle_licence_folder, licence_texts
from game.ui.drawing.finish_sample import paint_finish_sample
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.viewer import open_in_viewer
from game.words import gettext, pgettext

_ABOUT = gettext("About")
_LICENCES = gettext("Licences")
_CARD_HEIGHT = 124
_LINE_HEIGHT = 24
_PIXELS_AN_ARROW = 60


class AboutScreen(Screen):
    """Shows a card for each fact, and on a second page, the licences in full."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = 0
        self._scroller = Scroller()
        self._licence_folder = bundle_licence_folder()

    @cached_property
    def _licence_lines(self) -> list[str]:
        return "\n\n\n".join(licence_texts()).splitlines()

    def handle(self, event: Event) -> None:
        is_reading = self._page == 1
        key = event.key if event.type == pygame.KEYDOWN else None
        if is_reading and key in (pygame.K_UP, pygame.K_DOWN):
            self._scroller.offset += _PIXELS_AN_ARROW if key == pygame.K_DOWN else -_PIXELS_AN_ARROW
            self.repaint()
        elif is_reading and self._scroller.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def _show_page(self, page: int) -> None:
        self._page = page

    def _open_folder(self, folder: Path) -> None:
        """Show a folder in the system's file manager, or where there is none, copy its path."""
        try:
            open_in_viewer(folder)
        except OSError:
            notice = gettext("The folder cannot be opened from here, so its path was copied.")
            self.shell.copy(str(folder), notice)

    def _folder_command(self, key: str, folder: Path) -> Command:
        return Command(key, gettext("Open the folder"), "", partial(self._open_folder, folder))

    def paint(self, canvas: Canvas) -> None:
        titles = (_ABOUT, _LICENCES)
        page, side = self.header(canvas, titles[self._page], spare=320)
        canvas.choice("page", side, titles, self._page, self._show_page)
        if self._page == 0:
            self._paint_facts(canvas, canvas.centred(page, 860, 570))
        else:
            self._paint_licences(canvas, canvas.centred(page, 860, t.UNLIMITED))

    def _paint_facts(self, canvas: Canvas, column: Rect) -> None:
        top = canvas.centred(canvas.cut(column, "top", 130, t.MARGIN), 540, 110)
        paint_finish_sample(canvas, canvas.cut(top, "left", 170, t.MARGIN), "plain")
        version = gettext("Version {number}").format(number=__version__)
        canvas.text(version, canvas.cut(top, "bottom", 34), t.BODY + 1, canvas.theme.soft_ink)
        canvas.text(pgettext("name of the game", "Pentomino"), top, t.DISPLAY - 8, bold=True)

        folder = self.shell.profile.store.folder
        command = self._folder_command("saves", folder) if folder.is_dir() else None
        _paint_card(canvas, column, gettext("Your saved games"), str(folder), command)

        translations = gettext(
            "The translations were made by a language model; "
            "{file} in the game’s source says how to correct them."
        ).format(file="docs/languages.md")
        _paint_card(canvas, column, gettext("Translations"), translations)

        terms = gettext(
            "The game is free to use and share under the MIT License, "
            "and its fonts under the SIL Open Font License."
        )
        command = None
        if self._licence_folder:
            command = self._folder_command("licences", self._licence_folder)
        _paint_card(canvas, column, _LICENCES, terms, command)

    def _paint_licences(self, canvas: Canvas, card: Rect) -> None:
        """Paint the licences as they are written, in English."""
        canvas.card(card, radius=t.WIDE)
        view = canvas.inset(card, t.WIDE, t.GAP)
        lines = self._licence_lines
        keys = range(len(lines))
        with self._scroller.grid(canvas, view, keys, t.UNLIMITED, _LINE_HEIGHT, gap=0) as rows:
            for index, place, visible in rows:
                if visible:
                    canvas.text(lines[index], place, t.BODY - 1)


def _paint_card(
    canvas: Canvas, column: Rect, title: str, text: str, command: Command | None = None
) -> None:
    """Take a card off the top of a column, and paint a title, a text and any button on it."""
    card = canvas.cut(column, "top", _CARD_HEIGHT, t.WIDE)
    canvas.card(card, radius=t.WIDE)
    inner = canvas.inset(card, t.MARGIN, t.GAP + t.TIGHT)
    if command:
        side = canvas.cut(inner, "right", 200, t.WIDE)
        canvas.button(canvas.centred(side, 200, t.BUTTON_HEIGHT), command)
    canvas.text(title, canvas.cut(inner, "top", 34), t.BODY + 2, bold=True)
    canvas.text(text, inner, t.BODY, canvas.theme.soft_ink)
