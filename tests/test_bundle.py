"""The parts of building a bundle that need no build."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import game
from bundle.debian import metainfo
from bundle.licences import TEXTS, libraries, unlicensed
from bundle.locales import is_unused_locale


def test_each_licence_text_is_listed_and_each_listed_one_is_there():
    listed = {text for library in libraries().values() for text in library["texts"]}
    assert listed == {path.stem for path in TEXTS.glob("*.txt")}


def test_only_a_library_without_a_licence_is_reported():
    files = [
        "pygame.libs/libSDL2_mixer-2-673d03d7.0.so.0.600.3",
        "pygame/.dylibs/libz.1.3.1.zlib-ng.dylib",
        "pygame/libpng16-16.dll",
        "numpy.libs/libgfortran.so.5",
        "python312.dll",
        "pygame.libs/libzstd.so.1",
    ]
    assert unlicensed(files) == ["libzstd.so.1"]


@pytest.mark.parametrize(
    ("name", "is_kept"),
    [
        *((name, True) for name in ("root", "en", "pt", "pt_BR", "zh_Hans_CN", "nb", "no")),
        *((name, False) for name in ("it", "fr_CA", "zu")),
    ],
)
def test_babels_data_stays_for_the_catalogues_and_their_parents(name, is_kept):
    catalogues = [Path("pt_BR.po"), Path("zh_CN.po"), Path("nb.po")]
    assert is_unused_locale(f"babel/locale-data/{name}.dat", catalogues) != is_kept
    assert not is_unused_locale("babel/global.dat", catalogues)


def test_software_centres_are_told_this_version():
    release = ElementTree.fromstring(metainfo()).find("releases/release")
    assert release.get("version") == game.__version__
