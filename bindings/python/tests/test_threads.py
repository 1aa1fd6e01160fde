"""Long work lets other threads run, stops at Ctrl-C, and survives a fork."""

import multiprocessing
import subprocess
import sys
import threading
from collections.abc import Callable
from itertools import product

import pytest
from batamo import Lexicon, LexiconBuilder, WordList, check, check_batch, simulate

WORDS = ["".join(letters) for letters in product("abcdeilmor", repeat=4)]
LIST = WordList(WORDS)
BUILDER = LexiconBuilder().add(LIST)
CONTENTS = "\n".join(WORDS).encode()


def lets_another_thread_run(work: Callable[[], object]) -> bool:
    """With forced switches off, a thread that is ready can run only if `work` gives up the GIL."""
    ready, ran = threading.Event(), threading.Event()

    def other() -> None:
        ready.wait()
        ran.set()

    # A first call may import a module, which gives up the GIL.
    work()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=other)
    try:
        thread.start()
        ready.set()
        # The system may be slow to wake the thread, so it gets many chances.
        for _ in range(200):
            work()
            if ran.is_set():
                return True
        return False
    finally:
        sys.setswitchinterval(interval)
        thread.join()


RELEASING: dict[str, Callable[[], object]] = {
    "check_batch": lambda: check_batch(WORDS),
    "build": BUILDER.build,
    "to_bytes": BUILDER.to_bytes,
    "with_words": lambda: Lexicon.italian().with_words(LIST),
    "read a list": lambda: WordList.from_bytes(CONTENTS),
    "simulate": lambda: simulate(["adult"] * 3, 100, seed=1),
}


@pytest.mark.parametrize("name", RELEASING)
def test_long_work_releases_the_gil(name: str) -> None:
    assert lets_another_thread_run(RELEASING[name])


def test_the_probe_notices_work_that_keeps_the_gil() -> None:
    assert not lets_another_thread_run(lambda: [check(word) for word in WORDS])


def test_ctrl_c_stops_a_simulation() -> None:
    script = """
import signal, threading, batamo
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
batamo.simulate(["perfect", "perfect"], 2**32 - 1)
"""
    # The games would take days. The limit only turns that into a failure.
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=300)
    assert finished.stderr.endswith("KeyboardInterrupt\n")


def count_valid() -> int:
    return sum(map(bool, check_batch(WORDS)))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_batches_work_in_a_forked_child() -> None:
    expected = count_valid()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        # The limit only turns a deadlock into a failure.
        assert pool.apply_async(count_valid).get(timeout=300) == expected > 0
