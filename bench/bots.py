"""Decisions a second of one trivial policy, through `nearmiss bot` and in the Arcade Learning
Environment. Both decide 15 times a game second. Usage: bots.py NEARMISS"""

import json
import statistics
import subprocess
import sys
import time

ANSWERS: list[str] = ['["left"]', '["up","action"]', '["right"]', '["down"]']
SECONDS: float = 1.5
ROUNDS: int = 3
GAMES: list[str] = ["asteroids", "shooter", "monsters", "blocks", "ratman"]


def policy(decisions: int) -> int:
    return decisions // 8 % len(ANSWERS)


def play() -> None:
    """The bot. It parses every line, as a real one must, and ends when its time is up."""
    decisions, began = 0, time.perf_counter()
    for line in sys.stdin:
        if not json.loads(line)["over"]:
            print(ANSWERS[policy(decisions)], flush=True)
            decisions += 1
        elif (passed := time.perf_counter() - began) > SECONDS:
            print(decisions / passed, file=sys.stderr)
            return


def ours(binary: str, game: str, mode: str) -> float:
    options = [game, "--mode", mode, "--runs", "1000000"]
    command = [binary, "bot", *options, "--", sys.executable, __file__]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    return float(ended.stderr.splitlines()[0])


def theirs() -> float:
    from ale_py import ALEInterface, LoggerMode, roms

    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    ale.setInt("frame_skip", 4)
    ale.loadROM(roms.get_rom_path("asteroids"))
    actions, decisions, began = ale.getMinimalActionSet(), 0, time.perf_counter()
    while (passed := time.perf_counter() - began) < SECONDS:
        ale.getRAM()
        ale.act(actions[policy(decisions)])
        decisions += 1
        if ale.game_over():
            ale.reset_game()
    return decisions / passed


def compare(binary: str) -> None:
    for game in GAMES:
        rounds = [
            (theirs(), ours(binary, game, "classic"), ours(binary, game, "deluxe"))
            for _ in range(ROUNDS)
        ]
        ale, classic, deluxe = map(statistics.median, zip(*rounds))
        print(
            f"{game:10} ALE {ale:6.0f}   Classic {classic:6.0f} ({classic / ale:.1f} times)"
            f"   Deluxe {deluxe:6.0f} ({deluxe / ale:.1f} times)"
        )


if len(sys.argv) > 1:
    compare(sys.argv[1])
else:
    play()
