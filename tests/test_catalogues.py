"""The translations: whole, readable without a system font, and chosen as the system asks."""

import sys
from datetime import date
from functools import cache

import pytest
from babel.messages.pofile import read_po

from game import words
from game.cli.make_fonts import characters_needed
from game.cli.make_messages import template_path, untranslated
from game.errors import BadInput
from game.formats import fonts
from game.storage import languages
from game.storage.languages import best_locale, load_language, own_name
from game.ui.toolkit.system_locale import system_languages, uses_letter_paper
from game.words import first_weekday, gettext, joined, ngettext, translate, written_date

LOCALES = ["de", "es", "fr", "ja", "pt_BR", "ru", "zh_Hans"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads these variables")


def keys(catalogue):
    return {(entry.context, entry.id) for entry in catalogue if entry.id}


@cache
def template():
    with template_path().open("rb") as file:
        return read_po(file)


def test_each_language_is_listed_in_its_own_name():
    assert [own_name(locale) for locale in languages.translated_locales()] == [
        "Deutsch",
        "Español",
        "Français",
        "日本語",
        "Português (Brasil)",
        "Русский",
        "中文 (简体)",
    ]


@pytest.mark.parametrize("locale", languages.translated_locales())
def test_a_catalogue_is_whole_and_says_who_made_it(locale):
    catalogue = languages.read_catalogue(locale)
    assert keys(catalogue) == keys(template()), "run `pentomino make messages`"
    assert untranslated(catalogue) == []
    assert "Model-translated" in catalogue.header_comment


@pytest.mark.parametrize("locale", LOCALES)
def test_a_language_needs_no_font_but_its_own(locale):
    needed = set(map(ord, characters_needed(locale)))
    for bold in (False, True):
        drawn = fonts._characters(fonts.own_font(bold))
        if locale in fonts.EASTERN_FONTS:
            drawn |= fonts._characters(fonts.eastern_font(locale, bold))
        assert sorted(map(chr, needed - drawn)) == [], "see Fonts in docs/languages.md"


@pytest.mark.parametrize("locale", fonts.EASTERN_FONTS)
def test_a_character_that_both_languages_have_is_drawn_in_the_players(locale):
    words.use_language(load_language(locale))
    assert fonts.runs("日", False) == [(fonts.eastern_font(locale, False), "日")]


@on_linux
@pytest.mark.parametrize(
    ("variables", "locale", "letter"),
    [
        ({}, "en", False),
        ({"LANG": "C.UTF-8"}, "en", False),
        ({"LANG": "en_US.UTF-8"}, "en", True),
        ({"LANG": "de_AT@euro"}, "de", False),
        ({"LANG": "es_MX.UTF-8"}, "es", True),
        ({"LANG": "pt_PT.UTF-8"}, "pt_BR", False),
        ({"LANG": "zh_CN.UTF-8"}, "zh_Hans", False),
        ({"LANG": "fi_FI.UTF-8"}, "en", False),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fi:ru:en", "LC_PAPER": "fi_FI"}, "ru", False),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en", False),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "fr_CA.UTF-8"}, "fr", True),
    ],
)
def test_language_and_paper_follow_the_system(monkeypatch, variables, locale, letter):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert best_locale(system_languages()) == locale
    assert [uses_letter_paper(choice) for choice in (None, False, True)] == [letter, False, True]


@pytest.mark.parametrize(
    ("locale", "weekday", "written"),
    [("en", 0, "1 March"), ("de", 0, "1. März"), ("pt_BR", 6, "1 de março"), ("ja", 6, "3月1日")],
)
def test_weeks_and_dates_follow_the_language(locale, weekday, written):
    words.use_language(load_language(locale))
    assert first_weekday() == weekday
    assert translate(written_date(date(2027, 3, 1), "MMMMd")) == written


def test_russian_has_three_plurals():
    stars = [
        ngettext("You have {count} star.", "You have {count} stars.", n) for n in (1, 2, 5, 21)
    ]
    one, two, five, twenty_one = (translate(text, load_language("ru")) for text in stars)
    assert one == twenty_one
    assert len({one, two, five}) == 3


def test_no_space_follows_a_japanese_full_stop():
    assert joined(["はい。", "Yes.", "No."]) == "はい。Yes. No."


@pytest.fixture
def italian(tmp_path, monkeypatch):
    """Writes a person's own catalogue, and loads it."""
    monkeypatch.setattr(languages, "languages_folder", lambda: tmp_path)

    def load(text, encoding="utf-8"):
        (tmp_path / "it.po").write_bytes(text.encode(encoding))
        return load_language.__wrapped__("it")

    return load


@pytest.mark.parametrize("wrong", ["Ciao", "Ciao {nome}", "Ciao {name", "Ciao {name:d}", "Ciao {}"])
def test_a_correction_with_a_wrong_placeholder_stays_english(italian, wrong):
    text = f'msgid "Hi {{name}}"\r\nmsgstr "{wrong}"\r\n\r\nmsgid "Why"\r\nmsgstr "Perché"\r\n'
    language = italian(text, "utf-8-sig")
    assert translate(gettext("Hi {name}").format(name="A"), language) == "Hi A"
    assert translate(gettext("Why"), language) == "Perché"


@pytest.mark.parametrize(("text", "encoding"), [("Perché", "utf-8"), ('msgid "é"', "cp1252")])
def test_a_damaged_catalogue_is_named(italian, text, encoding):
    with pytest.raises(BadInput, match=r"it\.po cannot be read"):
        italian(text, encoding)
