"""The choice of language."""

from functools import partial

from game.storage.languages import own_name, translated_locales
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.words import ENGLISH, current_language, gettext

_ROW_HEIGHT = 72


class LanguagesScreen(Screen):
    """Shows each language in its own name. A choice takes effect at once."""

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, gettext("Language"))
        locales = sorted([ENGLISH.locale, *translated_locales()], key=own_name)
        rows = [locales[start : start + 2] for start in range(0, len(locales), 2)]
        body = canvas.centred(page, 640, (_ROW_HEIGHT + t.GAP) * len(rows) + 72)
        note = gettext("The translations were made by a language model, and may have mistakes.")
        place = canvas.cut(body, "bottom", 56, t.WIDE)
        canvas.text(note, place, t.SMALL + 1, canvas.theme.soft_ink, "centre")
        height = min(_ROW_HEIGHT, body.height / canvas.scale / len(rows) - t.GAP)
        for row in rows:
            places = canvas.columns(canvas.cut(body, "top", height, t.GAP), 2)
            for locale, place in zip(row, places, strict=False):
                canvas.button(place, self._command(locale), t.HEADING)

    def _command(self, locale: str) -> Command:
        choose = partial(self.shell.change_settings, language=locale)
        if locale == current_language().locale:
            return Command(locale, own_name(locale), "check", choose, primary=True)
        return Command(locale, own_name(locale), "", choose)
