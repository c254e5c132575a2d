"""A rival's face and speech bubble, in the line under the board."""

from pygame import Rect

from game.play.banter import Banter
from game.play.rivals import Occasion
from game.ui.drawing.faces import Mood, paint_face
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

MOODS: dict[Occasion, Mood] = {
    Occasion.START: "calm",
    Occasion.YOU_SHUT_OUT: "surprised",
    Occasion.I_SHUT_OUT: "glad",
    Occasion.I_WALLED_IN: "glad",
    Occasion.I_WON: "glad",
    Occasion.YOU_WON: "surprised",
}

_FACE_WIDTH = 56
_TYPE_SIZE = t.BODY + 1


def paint_speech(canvas: Canvas, line: Rect, banter: Banter, spare: float) -> Rect:
    """Paint a face and its words in the middle of a line. Returns `spare` units on their right."""
    words_width = canvas.text_width(banter.text, _TYPE_SIZE, bold=True) + 2 * t.WIDE + t.TIGHT
    row = canvas.centred(line, _FACE_WIDTH + t.GAP + words_width + t.WIDE + spare, 48)
    face = canvas.cut(row, "left", _FACE_WIDTH, t.GAP)
    paint_face(canvas, canvas.inset(face, 0, -t.TIGHT), banter.strength, MOODS[banter.occasion])
    rest = canvas.cut(row, "right", spare, t.WIDE)

    bubble = canvas.inset(row, 0, t.TIGHT)
    fill = t.mix(canvas.theme.card, canvas.theme.accent, 0.16)
    canvas.box(bubble, fill, radius=18)
    canvas.box(Rect(bubble.midleft, (canvas.px(24), bubble.bottom - bubble.centery)), fill, 3)
    canvas.text(banter.text, canvas.inset(bubble, t.WIDE, 0), _TYPE_SIZE, align="centre", bold=True)
    return rest
