"""Messages, and the template that translators get."""

import ast
import pickle
import string
from datetime import date

import pytest
from babel.messages.pofile import read_po

from game.cli.make_messages import message_template, template_path
from game.errors import BadInput
from game.formats.lessons import lesson_of
from game.words import (
    alternatives,
    amount,
    as_sentence,
    english,
    gettext,
    joined,
    listed,
    ngettext,
    translate,
    written_date,
)
from tests.accented import accent, accented
from tests.support import CATALOG, ROOT


def test_the_template_is_not_stale():
    stored = template_path().read_text("utf-8")
    assert stored == message_template().decode(), "run `pentomino make messages`"


def test_every_placeholder_is_named():
    with template_path().open("rb") as file:
        ids = [message.id for message in read_po(file)]
    texts = [text for each in ids for text in (each if isinstance(each, tuple) else [each])]
    fields = {field for text in texts for _, field, _, _ in string.Formatter().parse(text)}
    assert len(texts) > 1000
    assert [field for field in fields if field is not None and not field.isidentifier()] == []


def is_marking(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith("gettext")


def test_only_the_readers_of_level_files_mark_words_that_are_not_written_out():
    """Babel finds only literal strings, so any other would never reach a translator."""
    computed = {
        path.relative_to(ROOT / "game").parts[0]
        for path in (ROOT / "game").rglob("*.py")
        if "gettext(" in (source := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if is_marking(node) and not all(isinstance(x, ast.Constant) for x in node.args[:2])
    }
    assert computed == {"words.py", "storage", "formats"}


def test_a_message_is_english_until_it_is_translated_and_survives_the_worker():
    error = BadInput(gettext("Undo")).within("Undo")
    message = pickle.loads(pickle.dumps(joined([as_sentence(str(error)), "Undo"])))
    assert (message, type(english(message))) == ("Undo: Undo. Undo", str)
    translated = translate(message, accented())
    assert (translated.count("Undo"), translated.count(accent("Undo"))) == (2, 1)


@pytest.mark.parametrize(
    ("message", "in_english", "in_russian"),
    [
        (listed("FLP"), "F, L and P", "F, L и P"),
        (alternatives("FL"), "F or L", "F или L"),
        (amount(31520), "31,520", "31\N{NO-BREAK SPACE}520"),
        (written_date(date(2027, 3, 1), "MMMMd"), "1 March", "1 марта"),
        (ngettext("{n} cat", "{n} cats", 2).format(n=2), "2 cats", "2 cats"),
    ],
)
def test_lists_numbers_and_dates_follow_the_language(message, in_english, in_russian):
    assert (message, translate(message, accented())) == (in_english, in_russian)


def test_the_words_of_every_bundled_level_are_translated():
    texts = [text for c in CATALOG.chapters for text in (c.title, c.about, c.credit)]
    for level in CATALOG:
        texts += [level.title, level.goal]
        if "lesson" in level.definition:
            texts += [slide.text for slide in lesson_of(level)]
    translated = {translate(text, accented()) for text in texts}
    assert [text for text in translated if set(text) & set(string.ascii_letters)] == []
