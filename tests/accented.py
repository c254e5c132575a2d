"""A test language, made from the `.pot`: every letter is accented, and every text is 40% longer.

Plain English on a screen then shows a text that was never translated, and an ellipsis one that
has no room. `python -m tests.accented` opens the game in it.
"""

import re
import string
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from math import ceil

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.cli.make_messages import template_path
from game.words import Language

ACCENTS = str.maketrans(
    string.ascii_letters, "áьçðéғĝĥíĵķĺмñóрԛŕšţúѵŵхýžÁБÇÐÉҒĜĤÍĴĶĹМÑÓÞԚŔŠŢÚѴŴХÝŽ"
)
PLACEHOLDER = re.compile(r"(\{[^}]*\})")


def accent(text):
    parts = PLACEHOLDER.split(text)
    parts[::2] = [re.sub("[A-Za-z]+", lengthen, part).translate(ACCENTS) for part in parts[::2]]
    missing = ceil(1.4 * len(text)) - len("".join(parts))
    return "".join(parts) + "".join(" " if n % 7 == 3 else "é" for n in range(missing)).rstrip()


def lengthen(word):
    return word[0] + word[0][: int(0.4 * len(word[0]))].lower()


@cache
def accented():
    """Its dates and lists are Russian, so that they have no Latin letters either."""
    with template_path().open("rb") as file:
        template = read_po(file)
    catalogue = Catalog(locale="en")
    for message in template:
        if message.pluralizable:
            catalogue.add(message.id, tuple(map(accent, message.id)), context=message.context)
        elif message.id:
            catalogue.add(message.id, accent(message.id), context=message.context)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return Language("ru", GNUTranslations(BytesIO(compiled.getvalue())))


if __name__ == "__main__":
    from game.cli import main
    from game.ui import app

    app.load_language = lambda _: accented()
    raise SystemExit(main())
