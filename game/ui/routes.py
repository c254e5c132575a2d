"""What each route opens. A screen is imported when it is first shown, to start up sooner."""

from pkgutil import resolve_name
from typing import Any

from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Route, Shell

SCREENS = {
    Route.HOME: "menus.home:HomeScreen",
    Route.BROWSER: "menus.browser:BrowserScreen",
    Route.DAILY: "menus.daily:DailyScreen",
    Route.SETTINGS: "menus.settings:SettingsScreen",
    Route.HELP: "menus.help:HelpScreen",
    Route.CHAPTER_END: "menus.chapter_end:ChapterEndScreen",
    Route.GALLERY: "menus.gallery:GalleryScreen",
    Route.LEVEL: "play.screen:PlayScreen.of_level",
    Route.PLAY: "play.screen:PlayScreen.of_session",
    Route.DUEL: "duel.setup:DuelSetupScreen",
    Route.DUELS: "duel.kept:KeptDuelsScreen",
    Route.OPENINGS: "duel.openings:OpeningsScreen",
    Route.REVIEW: "duel.review:ReviewScreen",
    Route.RETRY: "play.screen:PlayScreen.of_slip",
    Route.WORKSHOP: "workshop.screen:WorkshopScreen",
    Route.PIECE_EDITOR: "workshop.piece_editor:PieceEditorScreen",
}


def screen_for(shell: Shell, route: Route, *arguments: Any) -> Screen:
    """Raises BadInput if it cannot be opened with these."""
    screen: Screen = resolve_name(f"game.ui.screens.{SCREENS[route]}")(shell, *arguments)
    screen.route = route
    return screen
