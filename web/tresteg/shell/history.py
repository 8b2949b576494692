"""Keeps the tab's history in step with the app, so that Back and a reload do what is expected.

The tab has at most one entry above the first, which gives Back somewhere to go.
"""

from tresteg.shell.app import Arrived
from tresteg.shell.platform import BrowserTab
from tresteg.ui.screen import Place

# The upper entry's state, once the app is back on the first screen.
RETURNED = "returned"
AT_FIRST = Place.FIRST, RETURNED
# Ends a state while the link is not stored, so that a reload reads it again.
UNSAVED = "!"


class History:
    def __init__(self, tab: BrowserTab) -> None:
        self._tab = tab
        self._marked: str | None = None

    def arrival(self) -> Arrived:
        """An entry with no state is a fresh visit, or a link that was followed."""
        state = self._tab.state()
        self.moved()
        was_at = next((place for place in Place if state and state.startswith(place)), None)
        return Arrived(was_at, link_is_new=state is None or state.endswith(UNSAVED))

    def moved(self) -> None:
        """The tab is at another entry than the one that was marked last."""
        self._marked = None

    def mark(self, place: Place, saving_fails: bool) -> None:
        unsaved = UNSAVED if saving_fails or place is Place.NEW_LINK else ""
        if place + unsaved == self._marked:
            return
        self._marked = place + unsaved
        if not (self._tab.state() or Place.FIRST).startswith(Place.FIRST):
            self._tab.replace_state((RETURNED if place is Place.FIRST else place) + unsaved)
            return
        self._tab.replace_state(Place.FIRST + unsaved)
        if place is not Place.FIRST and self._tab.has_been_touched():
            self._tab.push_state(place + unsaved)
        elif place is not Place.FIRST:
            # A browser skips an entry that was pushed before any gesture, so this one waits.
            self._marked = None
