"""A message that nothing handles fails the type check."""

import re
import subprocess
import sys
from pathlib import Path

SAMPLE = """
from tresteg.message import Broadcast, Message
from tresteg.ui.messages import Mute
from tresteg.ui.screen import Close, Screen, Send, Step
from tresteg.ui.world import World

class Mine(Message): ...
class Other(Message): ...
class Heard(Broadcast): ...
class Unheard(Broadcast): ...

class Sound(Screen[Mine | Heard]):
    hears = (Heard,)
    def update(self, message: Mine | Heard, world: World) -> Step:
        return self, Send(self.own(Mine())), Send(Mute()), Send(Close(self.own(Mine())))

class Faulty(Screen[Mine | Heard]):
    hears = (Heard, Unheard)  # fails
    def update(self, message: Mine, world: World) -> Step:  # fails
        Send(Mine())  # fails
        Close(Mine())  # fails
        self.own(Other())  # fails
        return (self,)
"""


def test_a_message_that_nothing_handles_fails_mypy(tmp_path):
    (sample := tmp_path / "sample.py").write_text(SAMPLE)
    # With the project's own settings and cache, which makes it quick.
    command = [sys.executable, "-m", "mypy", sample]
    said = subprocess.run(command, cwd=Path(__file__).parent.parent, capture_output=True, text=True)
    failed = {int(line) for line in re.findall(r"sample.py:(\d+): error", said.stdout)}
    wanted = {n for n, line in enumerate(SAMPLE.splitlines(), 1) if line.endswith("# fails")}
    assert failed == wanted, said.stdout + said.stderr
