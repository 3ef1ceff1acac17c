"""The system's voices. pyttsx3 can hang or crash, so it works in a child, against a deadline."""

from concurrent.futures import Future, ThreadPoolExecutor

from audio.child import Child, Service
from audio.samples import Samples
from audio.voices import Line, VoiceInfo, pyttsx3_service

_START_DEADLINE = 20.0  # Windows builds its COM wrappers on the first run.
_LINE_DEADLINE = 1.8
_LETTERS_A_SECOND = 200  # More time for a long line.
_LOADING = 3.0  # And for a voice's first line, which reads it from the disk.


class SystemVoices:
    def __init__(self, service: Service = pyttsx3_service.service) -> None:
        self._child = Child(service)
        self._loaded: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "system-voices")
        #: Done once the child is ready to speak.
        self.voices: Future[list[VoiceInfo]] = self._thread.submit(
            self._child.ask, None, _START_DEADLINE
        )

    @property
    def alive(self) -> bool:
        return not self._child.closed

    def render(self, line: Line) -> Future[Samples]:
        return self._thread.submit(self._render, line)

    def close(self) -> None:
        self._child.close()
        self._thread.shutdown(cancel_futures=True)

    def _render(self, line: Line) -> Samples:
        deadline = _LINE_DEADLINE + max(0, len(line.text) - 100) / _LETTERS_A_SECOND
        if line.voice not in self._loaded:
            self._loaded.add(line.voice)
            deadline += _LOADING
        samples: Samples = self._child.ask(line, deadline)
        return samples
