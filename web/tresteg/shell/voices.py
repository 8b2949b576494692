"""Which of a device's voices to speak with. A network voice would send the text away."""

from collections.abc import Iterable

from tresteg.ui.world import VoiceKind
from tresteg.value import Value

# Best first, with any other voice in the gap. Android's can take a minute to wake.
_MAKERS = "natural", "chrome os", "", "android", "espeak"

# Safari calls every voice the default, and lists these among them.
_JOKES = (
    "albert,bad news,bahh,bells,boing,bubbles,cellos,deranged,eddy,flo,fred,good news,grandma,"
    "grandpa,hysterical,jester,junior,kathy,organ,pipe organ,ralph,reed,rocko,sandy,shelley,"
    "superstar,trinoids,whisper,wobble,zarvox"
)


class DeviceVoice(Value):
    name: str
    tag: str
    local: bool
    default: bool = False

    @property
    def kind(self) -> VoiceKind:
        return VoiceKind.ROBOTIC if "espeak" in self.name.lower() else VoiceKind.GOOD


def best_voice(voices: Iterable[DeviceVoice], language: str) -> DeviceVoice | None:
    fitting = (
        voice
        for voice in voices
        if voice.local
        and voice.tag.replace("_", "-").lower().partition("-")[0] == language
        and voice.name.lower().partition(" (")[0] not in _JOKES.split(",")
        and "serbian" not in voice.name.lower()  # One catalogue tags it as Swedish.
    )
    return min(fitting, key=_rank, default=None)


def _rank(voice: DeviceVoice) -> tuple[int, bool]:
    maker = next((name for name in reversed(_MAKERS) if name and name in voice.name.lower()), "")
    return _MAKERS.index(maker), not voice.default
