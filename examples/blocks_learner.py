"""Learns Dodge the Blocks from nothing, by Q-learning, and says how it is getting on.

nearmiss bot blocks --runs 1000 --seconds 60 --out best.nmr -- python3 examples/blocks_learner.py

It keeps a table of how much each choice is worth in each kind of situation, and takes the choice
that is worth more. Nobody tells it to aim for the gap. It knows only that crashing is bad.
"""

import json
import sys
from collections import defaultdict

Situation = tuple[int, int]

CHOICES: list[str] = ["[]", '["action"]']
CRASH: float = -1.0
LEARNING_RATE: float = 0.15
PATIENCE: float = 0.97  # How much the next moment counts, beside this one.
REPORT_EVERY: int = 50

worth: defaultdict[Situation, list[float]] = defaultdict(lambda: [0.0, 0.0])


def situation_of(moment: dict) -> Situation:
    """Roughly how far below the next gap the square is, and how fast it falls."""
    me: dict = moment["player"]
    gaps = (t for t in moment["things"] if t["kind"] == "gap" and t["x"] > me["x"] - me["w"])
    below: float = me["y"] - next((gap["y"] for gap in gaps), moment["height"] / 2)
    return max(-5, min(5, round(below / 20))), max(-3, min(3, round(me["vy"] / 40)))


def learn(steps: list[tuple[Situation, int]], ending: float) -> None:
    """Passes what each step led to back to the step before, from the last to the first."""
    outcome: float = ending
    for situation, choice in reversed(steps):
        worth[situation][choice] += LEARNING_RATE * (outcome - worth[situation][choice])
        outcome = PATIENCE * max(worth[situation])


def main() -> None:
    steps: list[tuple[Situation, int]] = []
    scores: list[int] = []
    for line in sys.stdin:
        moment: dict = json.loads(line)
        if not moment["over"]:
            situation = situation_of(moment)
            choice = int(worth[situation][1] > worth[situation][0])
            steps.append((situation, choice))
            print(CHOICES[choice], flush=True)
            continue
        learn(steps, CRASH if moment["lives"] == 0 else 0.0)
        steps.clear()
        scores.append(moment["score"])
        if len(scores) % REPORT_EVERY == 0:
            mean = sum(scores[-REPORT_EVERY:]) // REPORT_EVERY
            print(f"run {len(scores):5}  mean {mean:5}  {'#' * (mean // 60)}", file=sys.stderr)


main()
