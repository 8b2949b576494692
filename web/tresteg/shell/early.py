"""Keeps the first screen, so that the next visit can show it while Python starts."""

from tresteg.saves.links.fragment import LinkError
from tresteg.saves.links.link import follow_link
from tresteg.screens.first import ChoosePlayers
from tresteg.shell.platform import BrowserTab
from tresteg.ui.world import Offline, World
from tresteg.value import replace
from tresteg.views.nodes import h, outer_html


class EarlyScreen:
    def __init__(self, tab: BrowserTab) -> None:
        self._tab = tab
        self._kept_for: object = None

    def keep(self, world: World) -> None:
        """Only the animals can be tapped early, so what comes and goes around them is left out."""
        shown = world.playing.label, tuple(world.playing.register.members)
        wanted_for = world.settings, shown, world.host.fragment, world.t.language
        if wanted_for == self._kept_for:
            return
        self._kept_for = wanted_for
        calm = replace(
            world,
            game=None,
            relay=None,
            saving_fails=False,
            found_unreadable=False,
            host=replace(world.host, offline=Offline.READY, framed=False, copy_fails=False),
        )
        html = outer_html(h("div.page", ChoosePlayers().view(calm)))
        self._tab.keep_first_screen(html, _link_is_in_force(world))


def _link_is_in_force(world: World) -> bool:
    """It is not where it was refused, or where another tab has followed a link since."""
    try:
        linked = follow_link(world.host.fragment, world.settings)
    except LinkError:
        return False
    return (linked.class_id, linked.language) == (world.settings.class_id, world.settings.language)
