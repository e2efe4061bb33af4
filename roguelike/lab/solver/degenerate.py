"""Signs that a way of winning is no fight."""

import statistics
from collections.abc import Iterator, Sequence

from roguelike.lab.solver.plan_job import Score

_FEW_WINS = 10
_LONG_FIGHT = 100
_STALLED_SHARE = 0.5
_UNANSWERED_SHARE = 0.75


def degenerate_signs(scores: Sequence[Score], unskilled: Sequence[Score]) -> Iterator[str]:
    """Say how these fights were won without a fight. `unskilled` are those of a plain bot."""
    wins = [score for score in scores if score.won]
    if len(wins) < _FEW_WINS:
        return
    turns = round(statistics.median(score.turns for score in wins))
    stalled = sum(score.stalled_turns for score in wins) / max(1, sum(each.turns for each in wins))
    if turns >= _LONG_FIGHT and stalled > _STALLED_SHARE:
        yield (
            f"It wins by stalling: the median win takes {turns:,} turns, and in {stalled:.0%} of "
            "them no enemy had been hurt for a while."
        )
    unanswered = sum(score.boss_attacks == 0 for score in wins) / len(wins)
    # Some bosses have no attack, and leave the fighting to their minions.
    if unanswered > _UNANSWERED_SHARE and any(score.boss_attacks for score in unskilled):
        yield f"The boss cannot strike back: it never attacked in {unanswered:.0%} of the wins."
