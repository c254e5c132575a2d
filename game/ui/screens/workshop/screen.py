"""The workshop's main screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.boards import Board
from game.geometry.lattices import TRIANGLES, Cell
from game.geometry.surfaces import Wrap
from game.play.draft import Draft
from game.play.sharing import level_code
from game.play.workshop import Workshop
from game.ui.drawing.exporting import export_picture, with_code
from game.ui.drawing.scene_drawing import draw_scene
from game.ui.drawing.thumbnails import paint_level
from game.ui.drawing.views import view_of
from game.ui.screens.workshop.appraisal import appraisal_text, making_command, paint_card
from game.ui.screens.workshop.clues import ClueTool
from game.ui.screens.workshop.layers import LayerPicker
from game.ui.screens.workshop.palette import Palette
from game.ui.screens.workshop.stepping import paint_step_buttons
from game.ui.tabletop.gestures.brush import PaintGrid
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.menu import Entry, Menu
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import DuelSetupRoute, GalleryRoute, LevelRoute, PieceEditorRoute
from game.ui.toolkit.screen import Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.text_field import TextField
from game.words import as_sentence, gettext, ngettext

_SIDE_PANEL_WIDTH = 320
_CARD_HEIGHT = 190
_LONGEST_GOAL = 100


class WorkshopScreen(Screen):
    """Lets the player paint a board and choose its pieces, and shows whether it can be solved."""

    def __init__(self, shell: Shell, level: Level | None = None) -> None:
        """Open a level, or the last draft. Raises BadInput if the level cannot be edited."""
        super().__init__(shell)
        self.workshop = Workshop(shell.profile, shell.solver)
        if level:
            self.workshop.load(level)
        self.name = TextField(self.workshop.title)
        # Translators: shown in an empty field, where the maker of a puzzle may say what to do.
        blank_goal = gettext("Your own instruction for the player")
        self.goal = TextField(self.workshop.goal, "goal", _LONGEST_GOAL, blank_goal)
        self.grid = PaintGrid(self, self._apply_stroke)
        self.clues = ClueTool(self.workshop)
        self.layers = LayerPicker(self.workshop)
        self._menu = Menu(self)
        draw_piece = partial(shell.go, PieceEditorRoute(self._add_piece))
        self._palette = Palette(self.workshop.change, draw_piece)

    def enter(self) -> None:
        self.workshop.appraise()

    def leave(self) -> None:
        self.workshop.save()

    def edit(self, level: Level) -> None:
        """Replace the draft with a board that was dropped or pasted."""
        try:
            self.workshop.load(level)
        except BadInput as error:
            self.shell.notify(as_sentence(error.plain))
        self.name.text = self.workshop.title
        self.goal.text = self.workshop.goal
        self.repaint()

    def board_text(self) -> str | None:
        level = self.workshop.level
        if level is None:
            return None
        make_code = partial(level_code, level, self.shell.profile.catalog)
        return with_code(level.definition["board"], make_code)

    # Input.

    @property
    def typing(self) -> bool:
        return self.name.editing or self.goal.editing

    def interrupt(self) -> None:
        super().interrupt()
        self.grid.end_stroke()

    def handle(self, event: Event) -> None:
        was_typing = self.typing
        if self._menu.open:
            self._menu.handle(event)
        elif self._handle_in_panels(event):
            self.repaint()
        elif self.clues.is_on and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.clues.toggle()
            self.repaint()
        elif steps := _history_steps(event):
            self.workshop.travel(steps)
            self.repaint()
        elif not self.grid.handle(event):
            super().handle(event)
        self.workshop.title = self.name.text
        self.workshop.goal = self.goal.text
        if self.typing != was_typing:
            self.repaint()

    def _handle_in_panels(self, event: Event) -> bool:
        """Offer an event to the text fields, the layers and the palette. True if one used it."""
        if self.name.handle(event) or self.goal.handle(event) or self.layers.handle(event):
            return True
        return self._palette.scroller.handle(event, self.shell.pointer)

    def _apply_stroke(self, squares: list[Cell], painting: bool, is_new_stroke: bool) -> None:
        """Paint or erase the cells under the brush. A whole stroke is one step to undo."""
        cells = self.layers.cells_at(squares)
        self.layers.show(self.layers.layer)  # stay on this layer, though the solid may grow
        if not self.clues.is_on:
            self.clues.turn_off()  # or it would come back on with the first painted cell
            painted = self.workshop.draft.painted(cells, painting)
            self.workshop.change(painted, amend=not is_new_stroke)
        elif self.clues.trace(cells, painting, is_new_stroke):
            self.grid.end_stroke()
        self.repaint()

    def _add_piece(self, cells: frozenset[Cell]) -> None:
        self.workshop.change(self.workshop.draft.with_drawn(cells))
        self._palette.scroll_to_end()  # the new piece is last

    def _resize(self, rows: int, columns: int) -> None:
        self.workshop.change(self.workshop.draft.resized(rows, columns))

    def _resizing(self, rows: int, columns: int) -> Action | None:
        """Return a button's action that gives the grid this size, or None if it may not have it."""
        if not self.workshop.draft.can_resize(rows, columns):
            return None
        return partial(self._resize, rows, columns)

    def _export_picture(self, level: Level) -> None:
        export_picture(self.shell, level.title, level.puzzle, level.puzzle.start())

    def _show_solutions(self, level: Level) -> None:
        self.shell.go(GalleryRoute(level))

    def _set_up_duel(self, level: Level) -> None:
        self.shell.go(DuelSetupRoute(level))

    def _play(self, level: Level) -> None:
        self.shell.go(LevelRoute(level))

    def _on_level(self, action: Callable[[Level], object], enabled: bool = True) -> Action | None:
        """Return a button's action on the draft's level, or None if there is no level yet."""
        level = self.workshop.level
        return partial(action, level) if level and enabled else None

    def _commands(self) -> list[Command]:
        """Return Keep and Play, which are greyed out until the draft is a level."""
        workshop = self.workshop
        level = workshop.level
        may_be_solvable = workshop.appraisal.result != "impossible"
        save = self._on_level(workshop.keep, may_be_solvable)
        if level and workshop.is_kept(level):
            keep = Command("remove", gettext("Remove"), "cross", self._on_level(workshop.discard))
        elif level and workshop.earlier_version(level):
            keep = Command("keep", gettext("Update"), "save", save)
        else:
            # Translators: a button that saves the board as one of the player's own levels.
            keep = Command("keep", gettext("Keep"), "save", save)
        play = self._on_level(self._play, may_be_solvable)
        return [keep, Command("play", gettext("Play"), "play", play, primary=True)]

    def _menu_entries(self) -> list[Entry]:
        workshop = self.workshop
        solutions = self._on_level(self._show_solutions, workshop.appraisal.result == "solved")
        duel = self._on_level(self._set_up_duel, not workshop.draft.lattice.is_solid)
        picture = self._on_level(self._export_picture)
        copy = self.shell.copy_board if workshop.level else None
        chessboard = partial(workshop.start_afresh, Draft().filled(8, 8))
        solid = partial(workshop.start_afresh, Draft.empty_solid())
        return [
            Entry(Command("solutions", gettext("Solutions"), "grid", solutions)),
            Entry(Command("duel", gettext("Duel on this board"), "duel", duel)),
            Entry(Command("picture", gettext("Save picture"), "picture", picture)),
            Entry(Command("copy", gettext("Copy"), "copy", copy)),
            Entry(Command("paste", gettext("Paste"), "paste", self.shell.paste_board)),
            Entry(Command("chessboard", gettext("Start from 8×8"), "restart", chessboard)),
            Entry(Command("solid", gettext("Start a solid"), "cube", solid)),
        ]

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        page, name_field = self.header(
            canvas, gettext("Workshop"), self._instructions(), _SIDE_PANEL_WIDTH
        )
        menu_button = canvas.cut(name_field, "right", t.BUTTON_HEIGHT, t.GAP)
        side_panel = canvas.cut(page, "right", _SIDE_PANEL_WIDTH, t.MARGIN)
        buttons = canvas.cut(side_panel, "bottom", t.BUTTON_HEIGHT, 12)
        card = canvas.cut(side_panel, "bottom", _CARD_HEIGHT, 12)
        goal_field = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, 12)
        tools = canvas.centred(canvas.cut(page, "bottom", 40, 12), 660, 40)
        self._paint_board(canvas, page)
        self._paint_size_controls(canvas, tools)
        canvas.buttons_by_label(tools, self._board_commands())
        self.name.paint(canvas, name_field)
        self.goal.paint(canvas, goal_field)
        self._palette.paint(canvas, side_panel, self.workshop.draft)
        if self.clues.cells:
            paint_card(canvas, card, *self.clues.card())
        else:
            paint_card(canvas, card, appraisal_text(self.workshop), making_command(self.workshop))
        canvas.buttons(buttons, self._commands())
        self._menu.paint(canvas, menu_button, self._menu_entries)

    def _instructions(self) -> str:
        if self.clues.is_on:
            return gettext("Trace a piece to make it a clue. Tap a clue to take it off.")
        if self.workshop.draft.lattice.is_solid:
            return gettext("Paint one layer at a time, as seen from above. Layer 1 is the lowest.")
        if self.workshop.draft.sectors:
            return gettext("Paint one sector. Its top left corner is the board’s centre.")
        if self.workshop.draft.wrap != Wrap.PLANE:
            return gettext("Drag to paint cells. It is the grid’s own edges that are glued.")
        return gettext("Drag to paint cells; drag from a painted one to erase.")

    def _paint_board(self, canvas: Canvas, area: Rect) -> None:
        """Paint the grid. Beside a sector or a layer, the whole board is shown."""
        draft = self.workshop.draft
        if draft.sectors and self.workshop.level:
            half_width = area.width / canvas.scale / 2
            preview = canvas.cut(area, "right", half_width, t.WIDE)
            paint_level(canvas, preview, self.workshop.level, largest=48)
        size = (draft.rows, draft.columns)
        uncovered = draft.free.difference(*(clue.cells for clue in draft.given))
        if draft.lattice.is_solid:
            self.layers.paint_beside(canvas, area, self._marked_cells())
            self.grid.paint(canvas, area, size, self.layers.squares_of(uncovered))
            self.layers.paint_on_grid(canvas, self.grid.view)
        elif draft.lattice.is_grid:
            self.grid.paint(canvas, area, size, uncovered)
        else:
            self.grid.paint_triangles(canvas, area, size, uncovered)
        if draft.given and not draft.lattice.is_solid:
            draw_scene(canvas.surface, self.grid.view, draft.scene, canvas.theme, False)
        # A stroke that starts on one of these cells erases.
        erasing = self.clues.cells if self.clues.is_on else draft.free
        self.grid.attach(size, self.layers.squares_of(erasing))
        self._paint_cell_marks(canvas)
        self._paint_seams(canvas)
        self.grid.paint_cursor(canvas)

    def _marked_cells(self) -> dict[Cell, str]:
        """Return an icon for each traced cell, or else for each that the solver would change."""
        refusal = self.workshop.appraisal.refusal
        icons = dict.fromkeys(self.clues.cells, "check")
        if not icons and refusal and refusal.remedy:
            painted = self.workshop.draft.free
            icons = {cell: "minus" if cell in painted else "plus" for cell in refusal.remedy.cells}
        return icons

    def _paint_cell_marks(self, canvas: Canvas) -> None:
        icons = self._marked_cells()
        view = self.grid.view
        share_of_cell = 0.45 if self.workshop.draft.lattice == TRIANGLES else 0.7
        width = max(4, round(share_of_cell * view.cell))
        squares = list(self.layers.squares_of(icons))
        for square, cell in zip(squares, self.layers.cells_at(squares), strict=True):
            centre = view.cell_rect(square).center
            canvas.blit(disc(width, canvas.theme.gold), centre)
            canvas.icon(icons[cell], centre, t.LIGHT.ink, 0.7 * width / canvas.scale)

    def _paint_seams(self, canvas: Canvas) -> None:
        """Mark the edges of the grid that are glued together, as on a cylinder or a torus."""
        draft = self.workshop.draft
        view = view_of(Board.rectangle(draft.rows, draft.columns, draft.wrap), margins=False)
        view.origin = self.grid.view.origin
        view.cell = self.grid.view.cell
        view.paint_over(canvas.surface, canvas.theme)

    def _paint_size_controls(self, canvas: Canvas, row: Rect) -> None:
        """Cut the controls for the grid's rows and columns off the left of `row`."""
        rows = self.workshop.draft.rows
        columns = self.workshop.draft.columns
        _paint_side_length(
            canvas,
            canvas.cut(row, "left", 150, t.GAP),
            key="rows",
            label=ngettext("{count} row", "{count} rows", rows).format(count=rows),
            resize_by=lambda step: self._resizing(rows + step, columns),
        )
        _paint_side_length(
            canvas,
            canvas.cut(row, "left", 164, t.GAP),
            key="columns",
            label=ngettext("{count} column", "{count} columns", columns).format(count=columns),
            resize_by=lambda step: self._resizing(rows, columns + step),
        )

    def _board_commands(self) -> list[Command]:
        """Return the buttons under the grid. While clues are placed, Clear takes only those off."""
        workshop = self.workshop
        draft = workshop.draft
        clear: Action | None
        if self.clues.is_on:
            clues = Command("clues", gettext("Done"), "", self.clues.toggle, primary=True)
            clear = self.clues.clear if draft.given or self.clues.cells else None
        else:
            toggle = self.clues.toggle if self.clues.is_possible else None
            # Translators: a button for placing the pieces that are on the board from the start.
            clues = Command("clues", gettext("Clues"), "", toggle)
            blank = draft.painted(draft.free, False)
            clear = partial(workshop.start_afresh, blank) if draft.free else None
        undo = partial(workshop.travel, -1) if workshop.drafts.can_undo else None
        return [
            clues,
            # Translators: a button that erases the whole board, or all the clues on it.
            Command("clear", gettext("Clear"), "", clear),
            Command("undo", gettext("Undo"), "", undo),
        ]


def _history_steps(event: Event) -> int:
    """Return -1 for the undo shortcut, 1 for a redo shortcut, and 0 for any other event."""
    if event.type != pygame.KEYDOWN or not with_command_key(event):
        return 0
    if event.key == pygame.K_y:
        return 1
    if event.key == pygame.K_z:
        return 1 if event.mod & pygame.KMOD_SHIFT else -1
    return 0


def _paint_side_length(
    canvas: Canvas, box: Rect, key: str, label: str, resize_by: Callable[[int], Action | None]
) -> None:
    """Paint a label between minus and plus buttons, whose actions `resize_by` gives."""
    paint_step_buttons(canvas, box, key, resize_by)
    canvas.text(label, canvas.inset(box, 2, t.GAP), t.SMALL, canvas.theme.soft_ink, "centre")
