"""Plays Dodge the Blocks: nearmiss bot blocks --runs 9 -- python3 examples/blocks_bot.py"""

import json
import sys

EAGERNESS: float = 3.0  # px/s of speed for each px from the goal
FASTEST_RISE: float = 80.0  # px/s; gravity is slow to stop a climb

for line in sys.stdin:
    moment: dict = json.loads(line)
    if moment["over"]:
        continue  # The last line of a run takes no answer.
    me: dict = moment["player"]
    ahead: list[dict] = [t for t in moment["things"] if t["x"] + t["w"] > me["x"] - me["w"] / 2]
    gaps: list[dict] = [t for t in ahead if t["kind"] == "gap"]
    goal: float = gaps[0]["y"] if gaps else moment["height"] / 2
    wanted: float = max((goal - me["y"]) * EAGERNESS, -FASTEST_RISE)  # y points down
    print(json.dumps(["action"] if me["vy"] > wanted else []), flush=True)
