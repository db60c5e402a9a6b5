"""`smarthome`, with only the recogniser's best transcript passed on, as if it were certain.

python benchmarks/top_transcript.py chat --json
"""

from dataclasses import replace
from unittest.mock import patch

from smarthome.__main__ import main
from smarthome.messages import Audio, Context, Transcript
from smarthome.speech.whisper.recogniser import WhisperRecogniser

recognise = WhisperRecogniser.recognise


def top_only(self: WhisperRecogniser, audio: Audio, context: Context) -> tuple[Transcript, ...]:
    return tuple(replace(best, p=1.0) for best in recognise(self, audio, context)[:1])


if __name__ == "__main__":
    with patch.object(WhisperRecogniser, "recognise", top_only):
        main()
