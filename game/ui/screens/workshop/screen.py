"""The workshop: paint a board, choose its pieces, and see live whether it can be solved."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.boards import Board
from game.geometry.lattices import SQUARES, Cell
from game.play.draft import MAX_SIDE, MIN_SIDE, Draft
from game.play.sharing import level_code
from game.play.workshop import Workshop
from game.puzzles.wording import sentence
from game.ui.drawing.exporting import export_picture, with_code
from game.ui.drawing.scene_drawing import draw_scene
from game.ui.drawing.thumbnails import paint_level
from game.ui.drawing.views import view_of
from game.ui.screens.workshop.appraisal import paint_appraisal
from game.ui.screens.workshop.palette import Palette
from game.ui.tabletop.gestures.brush import PaintGrid
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.routes import GalleryRoute, LevelRoute, PieceEditorRoute
from game.ui.toolkit.screen import Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.text_field import TextField


class WorkshopScreen(Screen):
    def __init__(self, shell: Shell, level: Level | None = None) -> None:
        """Raises BadInput for a level that the workshop cannot edit."""
        super().__init__(shell)
        self.workshop = Workshop(shell.profile, shell.solver)
        if level:
            self.workshop.load(level)
        self.name, self.grid = TextField(self.workshop.title), PaintGrid(self, self._stroke)
        self._palette = Palette(
            self.workshop.change, partial(shell.go, PieceEditorRoute(self._add_piece))
        )

    def enter(self) -> None:
        self.workshop.appraise()

    def leave(self) -> None:
        self.workshop.save()

    def edit(self, level: Level) -> None:
        try:
            self.workshop.load(level)
        except BadInput as error:
            self.shell.notify(sentence(error.plain))
        self.name.text = self.workshop.title
        self.repaint()

    def board_text(self) -> str | None:
        level = self.workshop.level
        catalog = self.shell.profile.catalog
        if level is None:
            return None
        return with_code(level.definition["board"], partial(level_code, level, catalog))

    def _stroke(self, cells: list[Cell], on: bool, begins: bool) -> None:
        self.workshop.change(self.workshop.draft.painted(cells, on), amend=not begins)
        self.repaint()

    def _add_piece(self, cells: frozenset[Cell]) -> None:
        self.workshop.change(self.workshop.draft.with_drawn(cells))
        self._palette.scroller.offset = 1 << 20  # the new piece is last

    def _commands(self) -> list[Command]:
        shell, workshop, level = self.shell, self.workshop, self.workshop.level
        result = workshop.appraisal.result

        def on_level(action: Callable[[Level], object], able: bool = True) -> Action | None:
            return partial(action, level) if level and able else None

        label = "Update" if level and workshop.earlier_version(level) else "Keep"
        keep = Command("keep", label, "save", on_level(workshop.keep, result != "impossible"))
        if level and workshop.is_kept(level):
            keep = Command("remove", "Remove", "cross", on_level(workshop.discard))
        export = on_level(lambda x: export_picture(shell, x.title, x.puzzle, x.puzzle.start()))
        browse = on_level(lambda x: shell.go(GalleryRoute(x)), result == "solved")
        play = on_level(lambda x: shell.go(LevelRoute(x)), result != "impossible")
        return [
            Command("paste", "Paste", "paste", shell.paste_board),
            Command("copy", "Copy", "copy", shell.copy_board if level else None),
            Command("picture", "Picture", "picture", export),
            Command("solutions", "Solutions", "grid", browse),
            keep,
            Command("play", "Play", "play", play, True),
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
        if self.name.handle(event) or self._palette.scroller.handle(event, self.shell.pointer):
            self.repaint()
        elif (
            event.type == pygame.KEYDOWN
            and with_command_key(event)
            and event.key in (pygame.K_z, pygame.K_y)
        ):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self.workshop.travel(1 if redo else -1)
            self.repaint()
        elif not self.grid.handle(event):
            super().handle(event)
        self.workshop.title = self.name.text
        if editing != self.name.editing:
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        draft = self.workshop.draft
        page, side = self.header(canvas, "Workshop", self._how(), 320)
        bar, panel = (
            canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.WIDE),
            canvas.cut(page, "right", 320, t.MARGIN),
        )
        tools = canvas.cut(page, "bottom", 40, 12)
        if draft.sectors and self.workshop.level:
            preview = canvas.cut(page, "right", page.width / canvas.scale / 2, t.WIDE)
            paint_level(canvas, preview, self.workshop.level, largest=48)
        paint = self.grid.paint if draft.lattice == SQUARES else self.grid.paint_triangles
        paint(canvas, page, (draft.rows, draft.columns), draft.free)
        if draft.given:
            draw_scene(canvas.surface, self.grid.view, draft.scene, canvas.theme, False)
        self._paint_seams(canvas)
        self.grid.paint_cursor(canvas)
        self._paint_tools(canvas, canvas.centred(tools, 620, 40))
        self.name.paint(canvas, side)
        paint_appraisal(canvas, canvas.cut(panel, "bottom", 122, 12), self.workshop)
        self._palette.paint(canvas, panel, draft)
        canvas.buttons(bar, self._commands())

    def _paint_seams(self, canvas: Canvas) -> None:
        seams = view_of(
            Board.rectangle(
                self.workshop.draft.rows, self.workshop.draft.columns, self.workshop.draft.wrap
            ),
            margins=False,
        )
        seams.origin, seams.cell = self.grid.view.origin, self.grid.view.cell
        seams.paint_over(canvas.surface, canvas.theme)

    def _how(self) -> str:
        if self.workshop.draft.sectors:
            return "Paint one sector. Its top left corner is the board’s centre."
        if self.workshop.draft.wrap != "plane":
            return "Drag to paint cells. It is the grid’s own edges that are glued."
        return "Drag to paint cells; drag from a painted one to erase."

    def _paint_tools(self, canvas: Canvas, row: Rect) -> None:
        workshop, draft = self.workshop, self.workshop.draft
        for axis, noun in enumerate(("rows", "columns")):
            box = canvas.cut(row, "left", 150 + 22 * axis, t.GAP)
            for step, side, icon in ((-1, "left", "minus"), (1, "right", "plus")):
                size = [draft.rows, draft.columns]
                size[axis] += step
                resize = (
                    partial(self._resize, *size) if MIN_SIDE <= size[axis] <= MAX_SIDE else None
                )
                canvas.button(
                    canvas.cut(box, side, 38), Command((noun, step), "", icon, resize), t.SMALL - 2
                )
            text = f"{(draft.rows, draft.columns)[axis]} {noun}"
            canvas.text(text, canvas.inset(box, 2, t.GAP), t.SMALL, canvas.theme.soft_ink, "centre")
        square = partial(workshop.start_afresh, Draft().filled(8, 8))
        clear = partial(workshop.start_afresh, draft.painted(draft.free, False))
        undo = partial(workshop.travel, -1) if workshop.drafts.can_undo else None
        commands = [
            Command("chessboard", "8×8", "", square if draft.lattice == SQUARES else None),
            Command("clear", "Clear", "", clear if draft.free else None),
            Command("undo", "Undo", "", undo),
        ]
        canvas.buttons(row, commands)

    def _resize(self, rows: int, columns: int) -> None:
        self.workshop.change(self.workshop.draft.resized(rows, columns))
