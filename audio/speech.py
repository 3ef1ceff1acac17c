"""Which voice says a line, and who takes over when it fails."""

import logging
import sys
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from audio.samples import NOTHING, Samples
from audio.voices import AUTOMATIC, ESPEAK, Engine, Line, VoiceInfo
from audio.voices.espeak import EspeakEngine
from audio.voices.system import SystemVoices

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
        #: Called once for each voice that fails, with whether another one takes over.
        self.on_failure: Callable[[bool], None] = lambda replaced: None
        self._builtin = builtin or EspeakEngine()
        self._start_system = start_system
        self._prefers_system = prefers_system
        self._system: SystemVoices | None = None
        self._system_asked = False
        self._failed: set[str] = set()
        self._lines: dict[Line, Future[Samples]] = {}

    def system_voices(self, language: str | None = None) -> list[VoiceInfo] | None:
        """Those that work and may speak the language. None while the system is being asked."""
        voices = self._installed()
        if voices is None:
            return None
        fitting = (v for v in voices if language is None or v.language in (language, ""))
        return [voice for voice in fitting if self._works(voice.id)]

    def poll(self, line: Line) -> Samples | None:
        """The line's samples, or None while they are being made."""
        voice = self._voice_for(line)
        if not voice:
            return None if voice is None else NOTHING
        work = self._work(replace(line, voice=voice))
        if not work.done():
            return None
        if not work.exception() and (len(work.result()) or not any(map(str.isalnum, line.text))):
            return work.result()
        self._give_up(voice, work.exception() or "it gave silence")
        return self.poll(line)

    def prepare(self, line: Line) -> None:
        """Give a slow voice a head start on a line that is coming."""
        voice = self._voice_for(line)
        if voice and voice != ESPEAK:
            self._work(replace(line, voice=voice))

    def cancel(self) -> None:
        """Forget lines not yet started, so that a slow voice goes straight to the newest."""
        for work in self._lines.values():
            work.cancel()

    def close(self) -> None:
        if self._system:
            self._system.close()

    def _installed(self) -> list[VoiceInfo] | None:
        """The system's voices, working or not. None while it is being asked."""
        if not self._system_asked:
            self._system_asked = True
            try:
                self._system = self._start_system()
            except OSError as error:
                log.warning("cannot start the system's voices: %s", error)
        if not self._system:
            return []
        listing = self._system.voices
        if not listing.done():
            return None
        return [] if listing.exception() else listing.result()

    def _works(self, voice: str) -> bool:
        return voice not in self._failed and self._system is not None and self._system.alive

    def _voice_for(self, line: Line) -> str | None:
        """The wanted voice, else espeak-ng, else any. None is "not known yet"; "" is nobody."""
        if wanted := self._wanted_system_voice(line):
            return wanted
        if ESPEAK not in self._failed:
            return ESPEAK  # It also stands in while the system's voices start.
        voices = self.system_voices(line.language) or self.system_voices()
        if voices is None:
            return None
        if not voices:
            self._give_up("", "no voice is left")
            return ""
        return min(voices, key=lambda voice: voice.language != line.language).id

    def _wanted_system_voice(self, line: Line) -> str | None:
        automatic = line.voice == AUTOMATIC
        if line.voice == ESPEAK or (automatic and not self._prefers_system):
            return None
        voices = self._installed()
        if voices is None:
            return None
        wanted = [
            voice.id
            for voice in voices
            if (voice.language == line.language if automatic else voice.id == line.voice)
        ]
        working = next(filter(self._works, wanted), None)
        if working is None and not self._failed.intersection(wanted) and (wanted or not automatic):
            # Its process may have died on a line that was made ahead, or cut by a key.
            self._give_up(wanted[0] if wanted else line.voice, "it is gone")
        return working

    def _work(self, line: Line) -> Future[Samples]:
        work = self._lines.pop(line, None)
        if work is None or work.cancelled():
            self._make_room()
            engine = self._system if self._system and line.voice != ESPEAK else self._builtin
            work = engine.render(line)
        self._lines[line] = work  # Last in the dictionary is last used.
        return work

    def _give_up(self, voice: str, cause: object) -> None:
        if voice not in self._failed:
            log.warning("voice %r failed: %s", voice, cause)
            self._failed.add(voice)
            self.on_failure(bool(voice))

    def _make_room(self) -> None:
        size = 0
        for line, work in reversed(list(self._lines.items())):
            if work.done():
                size += 0 if work.cancelled() or work.exception() else len(work.result())
                if work.cancelled() or size > _CACHED_SAMPLES:
                    del self._lines[line]
