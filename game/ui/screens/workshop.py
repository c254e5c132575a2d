"""The workshop: paint a board, choose its pieces, and see live whether it can be solved."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

import pygame
from pygame import Rect
from pygame.event import Event

from game.errors import BadInput
from game.formats.colours import piece_colour
from game.formats.level_file import Level
from game.geometry.boards import Board
from game.geometry.shapes import Cell, normalise
from game.play.draft import MAX_SIDE, MIN_SIDE, REPLACED_DRAFTS, Bench, Draft
from game.puzzles.tiling import Tiling
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas, Command
from game.ui.exporting import export_picture
from game.ui.gestures.brush import PaintGrid
from game.ui.screen import Screen, with_command_key
from game.ui.screens.appraisal import Appraisal
from game.ui.screens.gallery import GalleryScreen
from game.ui.screens.palette import Palette
from game.ui.screens.piece_editor import PieceEditorScreen
from game.ui.sprites import Finish, corner, piece_sprite
from game.ui.text_field import TextField
from game.ui.thumbnails import paint_level
from game.ui.views import view_of
from game.ui.wording import sentence

if TYPE_CHECKING:
    from game.ui.app import App


class WorkshopScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._seen = app.profile.bench()
        self.draft, title, self._kept_as, self._replaced = self._seen
        self.name, self.grid = TextField(title), PaintGrid(self, self._stroke)
        self.appraisal = Appraisal(app.solver, self.draft)
        self._undo = list(self._replaced)
        self._redo: list[Draft] = []
        self._palette = Palette(self.change, self._draw_piece)

    @classmethod
    def edit(cls, app: "App", level: Level) -> None:
        workshop = cls(app)
        if workshop.load(level):
            app.show(workshop)

    def load(self, level: Level) -> bool:
        try:
            draft = Draft.of(level.puzzle)
        except BadInput as error:
            self.app.notify(sentence(error.plain))
            return False
        self.name.text, self._kept_as = level.title, level.id
        if self.draft.free and self.draft != draft:
            self._replaced = (*self._replaced, self.draft)[-REPLACED_DRAFTS:]
        self.change(draft)
        return True

    # Editing.

    def change(self, draft: Draft, new_step: bool = True) -> None:
        if draft != self.draft:
            if new_step:
                self._undo.append(self.draft)
            self._redo.clear()
            self._show(draft)

    def _travel(self, source: list[Draft], target: list[Draft]) -> None:
        if source:
            target.append(self.draft)
            self._show(source.pop())

    def _show(self, draft: Draft) -> None:
        self.draft = draft
        self.leave()
        self.enter()
        self.repaint()

    def _stroke(self, cells: list[Cell], on: bool, begins: bool) -> None:
        self.change(self.draft.painted(cells, on), begins)

    def _draw_piece(self) -> None:
        self.app.show(PieceEditorScreen(self.app, self._add_piece))

    def enter(self) -> None:
        self.appraisal = Appraisal(self.app.solver, self.draft)
        self.appraisal.ask()

    def leave(self) -> None:
        bench = Bench(self.draft, self.name.text, self._kept_as, self._replaced)
        self._replaced = self.app.profile.save_bench(bench, self._seen).replaced
        self._seen = bench._replace(replaced=self._replaced)

    # Using the result.

    def level(self) -> Level | None:
        return self.appraisal.level and replace(
            self.appraisal.level, title=self.name.text.strip() or self.appraisal.level.title
        )

    def board_text(self) -> str | None:
        return str(self.appraisal.level.definition["board"]) if self.appraisal.level else None

    def _keep(self, level: Level) -> None:
        profile, earlier = self.app.profile, self._earlier_version(level)
        if profile.keep_level(level):
            self.app.notify(f"{level.title} is now in Puzzles, under Your levels.")
        else:
            self.app.notify(f"{level.title} is in Your levels, but is not saved yet.")
        if earlier and earlier.id != level.id:
            if game := profile.saved_game(earlier.id):
                profile.keep_earlier(game)
            profile.discard_level(earlier)
        self._kept_as = level.id

    def _earlier_version(self, level: Level) -> Level | None:
        """The kept level that this one is an edit of. Under a new name, it is a new level."""
        earlier = self.app.catalog.get(self._kept_as)
        return earlier if earlier and earlier.title == level.title else None

    def _start_afresh(self, draft: Draft) -> None:
        self._kept_as = ""
        self.change(draft)

    def _add_piece(self, cells: frozenset[Cell]) -> None:
        self.change(self.draft.with_drawn(cells))
        self._palette.scroller.offset = 1 << 20  # the new piece is last

    def _discard(self, level: Level) -> None:
        if self.app.profile.discard_level(level):
            self.app.notify(f"{level.title} is no longer in Your levels. Keep puts it back.")

    def _commands(self) -> list[Command]:
        app, level = self.app, self.level()
        paste = Command("Paste", "paste", app.paste_board)
        if level is None:
            idle = (
                ("Copy", "copy"),
                ("Picture", "picture"),
                ("Solutions", "grid"),
                ("Keep", "save"),
                ("Play", "play"),
            )
            return [paste, *(Command(label, icon, None) for label, icon in idle)]
        tiling, kept = cast(Tiling, level.puzzle), app.catalog.get(level.id)
        result = self.appraisal.solution.result if self.appraisal.solution else "unknown"
        label = "Update" if self._earlier_version(level) else "Keep"
        keep = Command(
            label, "save", None if result == "impossible" else partial(self._keep, level)
        )
        if kept and kept.title == level.title:
            keep = Command("Remove", "cross", partial(self._discard, level))
        browse = (lambda: app.show(GalleryScreen(app, level))) if result == "solved" else None
        return [
            paste,
            Command("Copy", "copy", app.copy_board),
            Command(
                "Picture",
                "picture",
                partial(export_picture, app, level.title, tiling, tiling.given),
            ),
            Command("Solutions", "grid", browse),
            keep,
            Command(
                "Play",
                "play",
                None if result == "impossible" else partial(routes.play_level, app, level),
                True,
            ),
        ]

    # Events and drawing.

    @property
    def typing(self) -> bool:
        return self.name.editing

    def interrupt(self) -> None:
        super().interrupt()
        self.grid.end_stroke()

    def handle(self, event: Event) -> None:
        editing = self.name.editing
        if self.name.handle(event) or self._palette.scroller.handle(event, self.app.pointer):
            self.repaint()
        elif (
            event.type == pygame.KEYDOWN
            and with_command_key(event)
            and event.key in (pygame.K_z, pygame.K_y)
        ):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self._travel(*((self._redo, self._undo) if redo else (self._undo, self._redo)))
        elif not self.grid.handle(event):
            super().handle(event)
        if editing != self.name.editing:
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        draft = self.draft
        page, side = self.header(canvas, "Workshop", self._how(), 320)
        bar, panel = (
            canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.WIDE),
            canvas.cut(page, "right", 320, t.MARGIN),
        )
        tools = canvas.cut(page, "bottom", 40, 12)
        if draft.sectors and self.appraisal.level:
            preview = canvas.cut(page, "right", page.width / canvas.scale / 2, t.WIDE)
            paint_level(canvas, preview, self.appraisal.level, largest=48)
        self.grid.paint(canvas, page, (draft.rows, draft.columns), draft.free)
        for placement in draft.given:
            sprite = piece_sprite(
                normalise(placement.cells),
                self.grid.view.cell,
                Finish(piece_colour(placement.piece)),
            )
            canvas.surface.blit(sprite, self.grid.view.cell_rect(corner(placement.cells)))
        self._paint_seams(canvas)
        self.grid.paint_cursor(canvas)
        self._paint_tools(canvas, canvas.centred(tools, 620, 40))
        self.name.paint(canvas, side)
        self.appraisal.paint(canvas, canvas.cut(panel, "bottom", 122, 12))
        self._palette.paint(canvas, panel, draft)
        canvas.buttons(bar, self._commands())

    def _paint_seams(self, canvas: Canvas) -> None:
        seams = view_of(
            Board.rectangle(self.draft.rows, self.draft.columns, self.draft.wrap), margins=False
        )
        seams.origin, seams.cell = self.grid.view.origin, self.grid.view.cell
        seams.paint_over(canvas.surface, canvas.theme)

    def _how(self) -> str:
        if self.draft.sectors:
            return "Paint one sector. Its top left corner is the board’s centre."
        if self.draft.wrap != "plane":
            return "Drag to paint cells. It is the grid’s own edges that are glued."
        return "Drag to paint cells; drag from a painted one to erase."

    def _paint_tools(self, canvas: Canvas, row: Rect) -> None:
        draft = self.draft
        for axis, noun in enumerate(("rows", "columns")):
            box = canvas.cut(row, "left", 150 + 22 * axis, t.GAP)
            for step, side, icon in ((-1, "left", "minus"), (1, "right", "plus")):
                size = [draft.rows, draft.columns]
                size[axis] += step
                resize = (
                    partial(self._resize, *size) if MIN_SIDE <= size[axis] <= MAX_SIDE else None
                )
                canvas.button(
                    canvas.cut(box, side, 38), Command("", icon, resize), (noun, step), t.SMALL - 2
                )
            text = f"{(draft.rows, draft.columns)[axis]} {noun}"
            canvas.text(text, canvas.inset(box, 2, t.GAP), t.SMALL, canvas.theme.soft_ink, "centre")
        square = partial(self._start_afresh, Draft().filled(8, 8))
        clear = partial(self._start_afresh, draft.painted(draft.free, False))
        undo = partial(self._travel, self._undo, self._redo) if self._undo else None
        canvas.buttons(
            row,
            [
                Command("8×8", "", square),
                Command("Clear", "", clear if draft.free else None),
                Command("Undo", "", undo),
            ],
        )

    def _resize(self, rows: int, columns: int) -> None:
        self.change(self.draft.resized(rows, columns))
