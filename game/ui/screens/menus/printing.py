"""The choices for printing some puzzles, beside a preview of the pages."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.errors import BadInput
from game.formats.worksheets.booklet import PUZZLES_PER_PAGE, PageSetup, millimetres, read_cell
from game.formats.worksheets.marks import Drawing
from game.queries.printing import Prepared, Preview, prepare_or_refuse, preview_booklet
from game.ui.drawing.exporting import export_worksheets
from game.ui.drawing.page_picture import page_picture
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PrintRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.system_locale import uses_letter_paper
from game.ui.toolkit.text_field import TextField
from game.words import as_sentence, gettext, ngettext, pgettext

_PREVIEW = "preview"
_CELLS = (None, 20.0, 25.4)
"""The sizes of cell that have a button. The button after them is for any other size."""

_CELL_LABELS = (
    # Translators: the size of a printed cell is chosen automatically.
    pgettext("size", "Auto"),
    millimetres(20),
    gettext("1 inch"),
    pgettext("size", "Other"),
)
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_SIDE_WIDTH = 400


class PrintScreen(Screen):
    """Saves worksheets as a PDF. The solver's process lays them out again after every choice."""

    def __init__(self, shell: Shell, route: PrintRoute) -> None:
        super().__init__(shell)
        self._job = route
        self._with_answers = route.with_answers
        self._with_pieces = True
        self._with_lessons = True
        cell = shell.profile.settings.printed_cell
        self._is_other_cell = cell not in _CELLS
        self._cell_field = TextField(f"{cell:g}" if self._is_other_cell else "15", "cell-size", 6)
        self._prepared: dict[bool, Prepared] = {}
        """The booklet with its answers, under True, and without them."""

        self.preview: Preview | None = None
        self.refusal = ""
        """Why nothing can be printed with these choices, if that is so."""

        self.page = 0
        self._picture: tuple[Drawing, Surface] | None = None
        """The page that was drawn last, with its picture."""

    @property
    def typing(self) -> bool:
        return self._cell_field.editing

    def enter(self) -> None:
        self._lay_out()

    # The preview.

    def _setup(self) -> PageSetup:
        settings = self.shell.profile.settings
        return PageSetup(
            "letter" if uses_letter_paper(settings.letter) else "a4",
            settings.printed_per_page,
            settings.printed_cell,
            self._with_pieces,
            self._with_lessons,
        )

    def _lay_out(self) -> None:
        """Ask for a new preview, and first for the booklet if that has not been prepared."""
        solver = self.shell.solver
        if self._is_other_cell:
            try:
                read_cell(self._cell_field.text)
            except BadInput as error:
                solver.cancel(_PREVIEW)
                self._show(error.plain)
                return
        if prepared := self._prepared.get(self._with_answers):
            booklet = prepared.booklet.translated()
            solver.ask(_PREVIEW, self._show, preview_booklet, booklet, self._setup())
        else:
            solver.ask(
                _PREVIEW, self._keep, prepare_or_refuse, self._job.levels, self._with_answers
            )

    def _keep(self, prepared: Prepared | str) -> None:
        if isinstance(prepared, str):
            self._show(prepared)
            return
        self._prepared[self._with_answers] = prepared
        self._lay_out()

    def _show(self, preview: Preview | str) -> None:
        if isinstance(preview, str):
            self.preview = None
            self.refusal = as_sentence(preview)
        else:
            self.preview = preview
            self.refusal = ""
            self.page = min(self.page, len(preview.pages) - 1)
        self.repaint()

    # Input.

    def handle(self, event: Event) -> None:
        field = self._cell_field
        before = field.text
        was_editing = field.editing
        if field.handle(event):
            self.repaint()
        elif event.type == pygame.KEYDOWN and event.key in _PAGE_KEYS:
            self._turn_page(_PAGE_KEYS[event.key])
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._turn_page(-1 if event.y > 0 else 1)
        else:
            super().handle(event)
        if field.editing != was_editing:
            self.repaint()
        if field.text != before:
            self._choose_cell(len(_CELLS))

    def _turn_page(self, step: int) -> None:
        if self.preview:
            self.page = max(0, min(self.page + step, len(self.preview.pages) - 1))
            self.repaint()

    def _change_settings(self, **changes: object) -> None:
        self.shell.profile.change_settings(**changes)
        self._lay_out()

    def _choose_per_page(self, index: int) -> None:
        self._change_settings(printed_per_page=PUZZLES_PER_PAGE[index])

    def _choose_cell(self, index: int) -> None:
        self._is_other_cell = index == len(_CELLS)
        try:
            cell = read_cell(self._cell_field.text) if self._is_other_cell else _CELLS[index]
        except BadInput:
            cell = None  # the preview says what is wrong
        self._change_settings(printed_cell=cell)

    def _choose_paper(self, index: int) -> None:
        self._change_settings(letter=index == 1)

    def _toggle_lessons(self) -> None:
        self._with_lessons = not self._with_lessons
        self._lay_out()

    def _toggle_pieces(self) -> None:
        self._with_pieces = not self._with_pieces
        self._lay_out()

    def _toggle_answers(self) -> None:
        self._with_answers = not self._with_answers
        self._lay_out()

    def _save(self, then_open: bool) -> None:
        booklet = self._prepared[self._with_answers].booklet
        export_worksheets(self.shell, self._job.title, booklet, self._setup(), then_open)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        count = len(self._job.levels)
        subtitle = self._job.title
        if count > 1:
            subtitle = ngettext("{count} puzzle", "{count} puzzles", count).format(count=count)
        page, _ = self.header(canvas, gettext("Worksheets"), subtitle)
        side = canvas.cut(page, "left", _SIDE_WIDTH, t.MARGIN)
        buttons = canvas.cut(side, "bottom", t.BUTTON_HEIGHT + 4, t.GAP)
        self._paint_choices(canvas, side)
        self._paint_switches(canvas, side)
        is_ready = self.preview and not self.shell.solver.busy(_PREVIEW)
        is_ready = is_ready and self._with_answers in self._prepared
        save = partial(self._save, False) if is_ready else None
        save_and_open = partial(self._save, True) if is_ready else None
        canvas.buttons(
            buttons,
            [
                Command("save", gettext("Save as PDF"), "save", save),
                Command("open", gettext("Save and open"), "print", save_and_open, primary=True),
            ],
        )
        self._paint_preview(canvas, page)

    def _paint_choices(self, canvas: Canvas, side: Rect) -> None:
        setup = self._setup()
        if len(self._job.levels) > 1:
            row = _labelled_row(canvas, side, gettext("Puzzles on a page"))
            counts = [str(count) for count in PUZZLES_PER_PAGE]
            chosen = PUZZLES_PER_PAGE.index(setup.per_page)
            canvas.choice("per-page", row, counts, chosen, self._choose_per_page)

        label = gettext("Size of a cell")
        if self.preview:
            label = gettext("Size of a cell: {size}").format(size=millimetres(self.preview.cell))
        chosen = len(_CELLS) if self._is_other_cell else _CELLS.index(setup.cell)
        row = _labelled_row(canvas, side, label)
        canvas.choice("cell", row, _CELL_LABELS, chosen, self._choose_cell)
        if self._is_other_cell:
            side.y -= canvas.px(t.GAP)
            row = canvas.cut(side, "top", 44, t.WIDE)
            self._cell_field.paint(canvas, canvas.cut(row, "right", 130, t.GAP))
            canvas.text(gettext("Millimetres"), row, t.BODY - 1, align="right")

        row = _labelled_row(canvas, side, pgettext("printing", "Paper"))
        # Translators: two sizes of paper.
        papers = [pgettext("paper", "A4"), pgettext("paper", "Letter")]
        canvas.choice("paper", row, papers, int(setup.paper == "letter"), self._choose_paper)

    def _paint_switches(self, canvas: Canvas, side: Rect) -> None:
        """Paint a switch for each kind of page that may be added or left out."""

        def switch(key: str, title: str, is_on: bool, toggle: Callable[[], None]) -> None:
            row = canvas.cut(side, "top", 48, t.GAP)
            canvas.card(row, canvas.theme.hover if canvas.target(key, row, toggle) else None)
            inner = canvas.inset(row, t.WIDE, t.TIGHT)
            canvas.switch(canvas.cut(inner, "right", 52, t.GAP), is_on)
            canvas.text(title, inner, bold=True)

        sheets = [sheet for each in self._prepared.values() for sheet in each.booklet.sheets]
        switch("pieces", gettext("Pieces to cut out"), self._with_pieces, self._toggle_pieces)
        if self._job.offers_answers and self.shell.profile.settings.solve:
            switch("answers", gettext("Answers"), self._with_answers, self._toggle_answers)
        if any(sheet.lesson for sheet in sheets):
            switch("lessons", gettext("Lessons"), self._with_lessons, self._toggle_lessons)

    def _paint_preview(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        is_busy = self.shell.solver.busy(_PREVIEW)
        waiting = gettext("Making the pages…")
        if self.preview is None:
            canvas.box(area, t.mix(theme.page, theme.edge, 0.35))
            text, colour = (waiting, theme.soft_ink) if is_busy else (self.refusal, theme.bad)
            canvas.text(text, canvas.inset(area, 2 * t.MARGIN), t.BODY + 1, colour, "centre")
            return
        pages = self.preview.pages
        bar = canvas.centred(canvas.cut(area, "bottom", t.BUTTON_HEIGHT + 4, t.GAP), 380, 46)
        for side, icon, step in (("left", "back", -1), ("right", "next", 1)):
            turn = partial(self._turn_page, step) if 0 <= self.page + step < len(pages) else None
            place = canvas.cut(bar, side, 56, t.GAP)
            canvas.button(place, Command(("page", step), "", icon, turn))
        where = gettext("Page {number} of {count}").format(number=self.page + 1, count=len(pages))
        canvas.text(waiting if is_busy else where, bar, align="centre")
        if self.preview.warnings:
            line = canvas.cut(area, "bottom", 40, t.TIGHT)
            canvas.text(self.preview.warnings[0], line, t.SMALL, theme.bad, "centre")
        if not canvas.blind:
            self._paint_page(canvas, canvas.inset(area, 2), pages[self.page])

    def _paint_page(self, canvas: Canvas, area: Rect, page: Drawing) -> None:
        scale = min(area.width / page.width, area.height / page.height)
        place = Rect(0, 0, max(1, page.width * scale), max(1, page.height * scale))
        place.center = area.center
        drawn, picture = self._picture or (None, None)
        if picture is None or drawn is not page or picture.get_size() != place.size:
            picture = page_picture(page, place.size)
            self._picture = page, picture
        canvas.box(canvas.inset(place, -2), canvas.theme.frame, radius=2)
        canvas.surface.blit(picture, place)


def _labelled_row(canvas: Canvas, side: Rect, label: str) -> Rect:
    """Write a label at the top of `side`, and cut off and return a row under it."""
    canvas.text(label, canvas.cut(side, "top", 24, t.TIGHT), t.BODY - 1, bold=True)
    return canvas.cut(side, "top", 48, t.WIDE)
