"""A translator's mistake in a catalogue gives a notice, and never stops the game."""

import pytest

from game.errors import BadInput
from game.storage import languages
from game.storage.languages import own_name, translated_locales

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=CHARSET\n"
"Plural-Forms: nplurals=2; plural=RULE;\n"

msgid "Undo"
msgstr "Annulla"

msgid "{count} row"
msgid_plural "{count} rows"
msgstr[0] "{count} riga"
msgstr[1] "{count} righe"
"""

load_afresh = languages.load_language.__wrapped__


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "languages_folder", lambda: tmp_path)

    def write(name, rule="(n != 1)", charset="utf-8"):
        text = CATALOGUE.replace("RULE", rule).replace("CHARSET", charset)
        (tmp_path / f"{name}.po").write_text(text + '\nmsgid "Redo"\nmsgstr "→"\n', "utf-8")

    return write


def test_a_sound_catalogue_is_loaded(write):
    write("it")
    assert load_afresh("it").catalogue.ngettext("{count} row", "", 2) == "{count} righe"


@pytest.mark.parametrize(
    "fault", [{"rule": "(n != 1"}, {"rule": "n <> 1"}, {"charset": "latin-1"}, {"charset": "uft-8"}]
)
def test_a_faulty_header_is_refused_by_name(write, fault):
    write("it", **fault)
    with pytest.raises(BadInput, match=r"it\.po cannot be read"):
        load_afresh("it")


@pytest.mark.parametrize("name", ["pt-BR", "it copy", "xx"])
def test_a_misnamed_catalogue_is_listed_by_its_file_name_and_refused(write, name):
    write(name)
    assert [own_name(locale) for locale in translated_locales()] == [name]
    with pytest.raises(BadInput, match=rf"{name}\.po cannot be read"):
        load_afresh(name)
