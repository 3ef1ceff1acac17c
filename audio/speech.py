"""Which voice says a line, and who takes over when it fails."""

import logging
import sys
from collections.abc import Callable
from concurrent.futures import Future

from audio.samples import NOTHING, Samples
from audio.voices import ESPEAK, Engine, Line, VoiceInfo
from audio.voices.espeak import EspeakEngine
from audio.voices.system import SystemVoices

#: The system's voice on Windows and macOS when one speaks the language, else espeak-ng.
AUTOMATIC = "automatic"
_CACHED_SAMPLES = 2_000_000  # 8 MB, or 45 seconds.

log = logging.getLogger(__name__)


class Speech:
    """Polled from the game's one thread, which it never makes wait for a slow voice."""

    def __init__(
        self,
        builtin: Engine | None = None,
        start_system: Callable[[], SystemVoices] = SystemVoices,
        prefers_system: bool = sys.platform in ("win32", "darwin"),
    ) -> None:
        #: Called with the id of a voice that has failed, once.
        self.on_failure: Callable[[str], None] = lambda voice: None
        self._builtin = builtin or EspeakEngine()
        self._start_system = start_system
        self._prefers_system = prefers_system
        self._system: SystemVoices | None = None
        self._failed: set[str] = set()
        self._lines: dict[Line, Future[Samples]] = {}

    def system_voices(self, language: str) -> list[VoiceInfo] | None:
        """Those that may speak the language, or None while the system is still being asked."""
        self._system = self._system or self._start_system()
        listing = self._system.voices
        if not listing.done():
            return None
        voices = listing.result() if self._system.alive and not listing.exception() else []
        return [v for v in voices if v.language in (language, "") and v.id not in self._failed]

    def resolve(self, wanted: str, language: str) -> str:
        """The voice that speaks now. espeak-ng stands in until the wanted one is ready."""
        if wanted == ESPEAK or (wanted == AUTOMATIC and not self._prefers_system):
            return ESPEAK
        voices = self.system_voices(language)
        for voice in voices or ():
            if voice.id == wanted or (wanted == AUTOMATIC and voice.language == language):
                return voice.id
        if voices is not None and wanted != AUTOMATIC:
            self._give_up(wanted, "not installed")
        return ESPEAK

    def poll(self, line: Line) -> Samples | None:
        """The line's samples, or None while they are being made."""
        work = self._lines.pop(line, None)
        if work is None or work.cancelled():
            self._make_room()
            work = self._engine(line.voice).render(line)
        self._lines[line] = work  # Last in the dictionary is last used.
        if not work.done():
            return None
        if not work.exception():
            return work.result()
        self._give_up(line.voice, work.exception())
        if line.voice == ESPEAK:
            return NOTHING
        return self.poll(Line(line.text, line.language, line.rate))

    def cancel(self) -> None:
        """Forget lines not yet started, so that a slow voice goes straight to the newest."""
        for work in self._lines.values():
            work.cancel()

    def close(self) -> None:
        if self._system:
            self._system.close()

    def _engine(self, voice: str) -> Engine:
        return self._system if self._system and voice != ESPEAK else self._builtin

    def _give_up(self, voice: str, cause: object) -> None:
        if voice in self._failed:
            return
        log.warning("voice %s failed: %s", voice, cause)
        self._failed.add(voice)
        self.on_failure(voice)

    def _make_room(self) -> None:
        size = 0
        for line, work in reversed(list(self._lines.items())):
            if work.done():
                size += 0 if work.cancelled() or work.exception() else len(work.result())
                if work.cancelled() or size > _CACHED_SAMPLES:
                    del self._lines[line]
