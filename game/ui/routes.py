"""Builds the screen that a route asks for."""

from typing import assert_never

from game.ui.toolkit import routes
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell


def screen_for(shell: Shell, route: routes.Route) -> Screen:
    """Return a new screen for a route. Raises BadInput if its level cannot be opened there."""
    screen = _build_screen(shell, route)
    screen.route = route
    return screen


def _build_screen(shell: Shell, route: routes.Route) -> Screen:
    """Import a route's screen and build it. Importing late makes the game start sooner."""
    match route:
        case routes.HomeRoute():
            from game.ui.screens.menus.home import HomeScreen

            return HomeScreen(shell)
        case routes.BrowserRoute():
            from game.ui.screens.menus.browser import BrowserScreen

            return BrowserScreen(shell, route.chapter_id)
        case routes.PrintRoute():
            from game.ui.screens.menus.printing import PrintScreen

            return PrintScreen(shell, route)
        case routes.DailyRoute():
            from game.ui.screens.menus.daily import DailyScreen

            return DailyScreen(shell)
        case routes.EndlessRoute():
            from game.ui.screens.menus.endless import EndlessScreen

            return EndlessScreen(shell)
        case routes.SettingsRoute():
            from game.ui.screens.menus.settings import SettingsScreen

            return SettingsScreen(shell)
        case routes.LanguagesRoute():
            from game.ui.screens.menus.languages import LanguagesScreen

            return LanguagesScreen(shell)
        case routes.AboutRoute():
            from game.ui.screens.menus.about import AboutScreen

            return AboutScreen(shell)
        case routes.WhoRoute():
            from game.ui.screens.players.choosing import WhoScreen

            return WhoScreen(shell, route.then)
        case routes.PickPlayerRoute():
            from game.ui.screens.players.choosing import PickPlayerScreen

            return PickPlayerScreen(shell, route.on_pick)
        case routes.PlayerRoute():
            from game.ui.screens.players.editor import PlayerScreen

            return PlayerScreen(shell, route.player, route.is_welcome)
        case routes.StandingsRoute():
            from game.ui.screens.players.standings import StandingsScreen

            return StandingsScreen(shell, route.player_id)
        case routes.HelpRoute():
            from game.ui.screens.menus.help import HelpScreen

            return HelpScreen(shell, route.level, route.example, route.is_introduction)
        case routes.JourneyRoute():
            from game.ui.screens.journey.map import MapScreen

            return MapScreen(shell)
        case routes.RegionEndRoute():
            from game.ui.screens.journey.region_end import RegionEndScreen

            return RegionEndScreen(shell, route.region)
        case routes.AlbumRoute():
            from game.ui.screens.menus.album import AlbumScreen

            return AlbumScreen(shell, route.region_id)
        case routes.GalleryRoute():
            from game.ui.screens.menus.gallery import GalleryScreen

            return GalleryScreen(shell, route.level, route.vary)
        case routes.LevelRoute():
            from game.ui.screens.play.screen import PlayScreen

            return PlayScreen.of_level(shell, route.level)
        case routes.PlayRoute():
            from game.ui.screens.play.screen import PlayScreen

            return PlayScreen.of_session(shell, route.session)
        case routes.DuelSetupRoute():
            from game.ui.screens.duel.setup import DuelSetupScreen

            return DuelSetupScreen(shell, route.painted)
        case routes.DuelOptionsRoute():
            from game.ui.screens.duel.options import DuelOptionsScreen

            return DuelOptionsScreen(shell, route.plan)
        case routes.KeptDuelsRoute():
            from game.ui.screens.duel.kept import KeptDuelsScreen

            return KeptDuelsScreen(shell)
        case routes.OpeningsRoute():
            from game.ui.screens.duel.openings import OpeningsScreen

            return OpeningsScreen(shell)
        case routes.ReviewRoute():
            from game.ui.screens.duel.review import ReviewScreen

            return ReviewScreen(shell, route.session)
        case routes.MomentRoute():
            from game.ui.screens.play.screen import PlayScreen

            return PlayScreen.of_moment(shell, route.review, route.moment)
        case routes.EveryMoveRoute():
            from game.ui.screens.duel.every_move import EveryMoveScreen

            return EveryMoveScreen(shell, route.review)
        case routes.RetryRoute():
            from game.ui.screens.play.screen import PlayScreen

            return PlayScreen.of_slip(shell, route.review, route.move_index)
        case routes.WorkshopRoute():
            from game.ui.screens.workshop.screen import WorkshopScreen

            return WorkshopScreen(shell, route.level)
        case routes.PieceEditorRoute():
            from game.ui.screens.workshop.piece_editor import PieceEditorScreen

            return PieceEditorScreen(shell, route.on_done)
        case _:
            assert_never(route)
