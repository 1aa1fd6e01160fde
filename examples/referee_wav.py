"""Referees recordings: Whisper writes down what each one says, and `Lexicon.hear` finds the answer in it.

    pip install . torch transformers soundfile soxr
    python examples/referee_wav.py "animali G" answer.wav

The model, about 290 MB, is downloaded the first time. The exit status is 0 if every recording wins, and otherwise 1.
"""

import argparse
import sys
from pathlib import Path

import batamo
import numpy
import soundfile
import soxr
from numpy.typing import NDArray
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

SAMPLES_PER_SECOND = 16_000
# Whisper listens to no more than this.
MOST_SECONDS = 30
# An answer is short, and the recogniser may otherwise repeat itself for long.
MOST_TOKENS = 48

Samples = NDArray[numpy.float32]


class Recogniser:
    def __init__(self, model: str) -> None:
        self.processor = WhisperProcessor.from_pretrained(model)
        self.model = WhisperForConditionalGeneration.from_pretrained(model)

    def transcribe(self, samples: Samples) -> str:
        sound = self.processor(samples, sampling_rate=SAMPLES_PER_SECOND, return_tensors="pt")
        tokens = self.model.generate(sound.input_features, language="it", task="transcribe", max_new_tokens=MOST_TOKENS)
        return str(self.processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


def read_recording(path: Path) -> Samples:
    """One channel, at the rate that Whisper wants."""
    with path.open("rb") as file:
        try:
            sound = soundfile.SoundFile(file)
        except soundfile.LibsndfileError as error:
            raise ValueError(f"{path} is not a recording: {error.error_string}") from error
        if not 0 < sound.frames <= MOST_SECONDS * sound.samplerate:
            raise ValueError(f"{path} is empty, or longer than {MOST_SECONDS} seconds")
        channels = sound.read(dtype="float32", always_2d=True)
    return numpy.asarray(soxr.resample(channels.mean(axis=1), sound.samplerate, SAMPLES_PER_SECOND))


def describe(hearing: batamo.Hearing) -> str:
    if not hearing.claim:
        return f"- {hearing.message}"
    by_sound = " (by sound)" if hearing.by_sound else ""
    return f"✓ {hearing.word}{by_sound}" if hearing.valid else f"✗ {hearing.heard}{by_sound}: {hearing.message}"


def main() -> int:
    parser = argparse.ArgumentParser(description="Referees recordings of spoken answers.")
    parser.add_argument("cards", help='the table, such as "animali G"')
    parser.add_argument("recordings", nargs="+", type=Path, metavar="WAV")
    parser.add_argument("--model", default="openai/whisper-base", help="a Whisper model's name, or its folder")
    arguments = parser.parse_args()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        table = batamo.Challenge(arguments.cards)
        recordings = [read_recording(path) for path in arguments.recordings]
        recogniser = Recogniser(arguments.model)
    except (OSError, ValueError) as error:
        parser.error(str(error))

    lexicon = batamo.Lexicon.italian()
    all_win = True
    for path, samples in zip(arguments.recordings, recordings, strict=True):
        transcript = recogniser.transcribe(samples)
        hearing = lexicon.hear(transcript, table, language="en")
        print(f"{path}: {transcript!r} {describe(hearing)}")
        all_win &= hearing.valid
    return 0 if all_win else 1


if __name__ == "__main__":
    sys.exit(main())
