"""Reading a text whose pictures are the layers of solids."""

from contextlib import suppress

from game.errors import BadInput
from game.formats.board_file import MAX_PICTURES, Boards
from game.formats.board_text import BoardSettings, BoardText, read_rows
from game.formats.layer_text import Picture, group_layers, split_pictures
from game.formats.lines import BLANK, line_error, line_place
from game.formats.text_grid import split_cells
from game.geometry.boards import FREE
from game.geometry.solid_pictures import check_layer_size
from game.geometry.surfaces import Solid
from game.words import gettext


def read_solids(text: str, settings: BoardSettings) -> Boards:
    """Read the solids in a text. If no picture has a title, all are the layers of one solid.

    The pieces of `settings` must be solid. Raises BadInput if the layers cannot be told apart.
    """
    # A row such as `UVW` may be three pieces, or the labels of three columns. Pieces come first.
    lettered = split_pictures(text, settings.name, keep_letters=True)
    with suppress(BadInput):
        unlabelled = split_pictures(text, settings.name)
        if unlabelled != lettered and not _reads_whole(lettered, settings):
            found = _read_pictures(unlabelled, settings)
            if not _has_errors(found):
                found.notes.append(gettext("skipped the labels beside the picture"))
                return found
    return _read_pictures(lettered, settings)


def _reads_whole(pictures: list[Picture], settings: BoardSettings) -> bool:
    """Say whether all the solids in some pictures can be read."""
    try:
        return not _has_errors(_read_pictures(pictures, settings))
    except BadInput:
        return False


def _has_errors(found: Boards) -> bool:
    return any(isinstance(picture, BadInput) for picture in found.pictures)


def _read_pictures(pictures: list[Picture], settings: BoardSettings) -> Boards:
    """Group pictures into solids, and read each. One that cannot be read gives its error."""
    if not pictures:
        raise BadInput(gettext("the board has no cells")).within(settings.name)
    if any(picture.number is not None for picture in pictures):
        solids = group_layers(_joined_to_titles(pictures, settings.name), settings.name)
    else:
        solids = [pictures]
    if len(solids) > MAX_PICTURES:
        cause = gettext("the file is over the limit of {limit} pictures").format(limit=MAX_PICTURES)
        raise line_error(settings.name, solids[MAX_PICTURES][0].rows[0], cause)
    found = Boards([], [])
    for layers in solids:
        try:
            picture, notes = _read_solid(layers, settings)
        except BadInput as error:
            found.pictures.append(error)
        else:
            found.pictures.append(picture)
            found.notes.extend(notes)
    return found


def _joined_to_titles(pictures: list[Picture], name: str) -> list[Picture]:
    """Join single rows to the titled layer above them, as in a text with double spacing.

    Raises BadInput for any other picture that has no title.
    """
    layers: list[Picture] = []
    for picture in pictures:
        if picture.number is not None:
            layers.append(picture)
        elif layers and len(picture.rows) == 1:
            layers[-1].rows.extend(picture.rows)
        else:
            cause = gettext("this picture has no title, but others are titled as layers")
            raise line_error(name, picture.rows[0], cause)
    return layers


def _read_solid(layers: list[Picture], settings: BoardSettings) -> BoardText:
    """Read the layers of one solid together, so that a mark means the same in all of them."""
    lines = [row for layer in layers for row in layer.rows]
    rows, _ = split_cells(lines, settings.name)
    texts = [row.text for row in rows]
    # A picture that is drawn on a blank ground may leave out the blanks at the end of a row.
    marks_free_cells = any(FREE in text for text in texts)
    full_width = max(len(text.strip(BLANK)) for text in texts)
    sizes = []
    for number, layer in enumerate(layers, 1):
        own, texts = texts[: len(layer.rows)], texts[len(layer.rows) :]
        width = full_width
        if marks_free_cells and not any(BLANK in row.text for row in rows):
            width = max(map(len, own))
        sizes.append((len(own), width))
        try:
            Solid(len(layers), len(own), max(1, width))  # raises BadInput past the limits
            check_layer_size(number, sizes[-1], sizes[0])
        except BadInput as error:
            raise error.within(line_place(settings.name, layer.rows[0].number)) from None
    return read_rows(lines, None, settings._replace(layers=len(layers)))
