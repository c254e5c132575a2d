"""What the computer is set to: its languages, and the paper of its region."""

import os
import sys

_LETTER_COUNTRIES = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
"""Where US Letter is the usual paper, according to Unicode's CLDR."""


def system_languages() -> list[str]:
    """List the user's languages, the favourite first, by names such as `de_AT`."""
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return [windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        from pygame.system import get_pref_locales  # a Mac always gets pygame-ce, which has this

        return [f"{each['language']}_{each['country'] or ''}" for each in get_pref_locales()]
    return _from_environment("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def uses_letter_paper(choice: bool | None) -> bool:
    """Return whether paper is US Letter, and not A4: as was chosen, or else as in the region."""
    if choice is not None:
        return choice
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        locales = [windows_locale.get(windll.kernel32.GetUserDefaultLCID(), "")]
    elif sys.platform == "darwin":
        locales = system_languages()
    else:
        locales = _from_environment("LC_ALL", "LC_PAPER", "LANG")
    return bool(locales) and locales[0].rpartition("_")[2] in _LETTER_COUNTRIES


def _from_environment(*variables: str) -> list[str]:
    """List the locales in the first variable that is set: "de_AT.UTF-8:fr" has `de_AT` and `fr`."""
    for variable in variables:
        if value := os.environ.get(variable):
            return [name.partition(".")[0].partition("@")[0] for name in value.split(":")]
    return []
