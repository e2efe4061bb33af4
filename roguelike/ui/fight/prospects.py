"""What the sidebar shows of things to come: the odds, and what the next turn can cost."""

import time
from contextlib import suppress

from roguelike.engine.core.geometry import distance
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.attack_trials import Watcher
from roguelike.engine.knowledge.odds import Odds
from roguelike.engine.knowledge.outcome import mark_harms
from roguelike.engine.knowledge.threat import Threat
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import WAITING
from roguelike.game.frames.picture import Figure, Frame, Picture
from roguelike.ui.fight.choices import STAY
from roguelike.ui.fight.display.roster import Cost, Outlook
from roguelike.ui.fight.play import Play
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.palette import Color
from roguelike.ui.toolkit.text import Text, plain, range_text

_QUICK_SECONDS = 0.15
_QUICK_TRIES = 8
_COLUMNS = 20
"""What a sidebar has for the figures at 80 columns."""
_YOU = ("You ", palette.GOOD)
_PENDING: list[Text] = [[_YOU, ("…", palette.DIM)], ["    ", ("…", palette.DIM)]]


class Prospects:
    """The first tries at the cost of waiting are made with the turn. The rest waits for a pause.

    Until then the last odds against the same enemy stay, dimmed if new ones may take a while.
    """

    def __init__(self, play: Play) -> None:
        self._play = play
        self._frame: Frame | None = None
        self._outlook = Outlook()
        self._threat: Threat | None = None
        self._complete = False
        self._quick = False

    @property
    def stale(self) -> bool:
        """Whether `refresh` has something to do."""
        return self._frame is self._play.session.frame and not self._complete

    def outlook(self) -> Outlook:
        """Give what is known so far."""
        play = self._play
        if self._frame is not play.session.frame:
            self._frame, picture = play.session.frame, play.picture
            # Where the pad shows each blow exactly, odds would add nothing.
            with_odds = not (play.session.over or picture.announced)
            foe = nearest_enemy(picture, play.target) if with_odds else None
            entity = -1 if foe is None else foe.entity
            rows = self._outlook.odds if entity == self._outlook.foe else _PENDING
            if not (self._complete and self._quick):
                rows = [[(plain(row), palette.DIM)] for row in rows]
            self._threat = None
            if with_odds:
                self._threat = Threat(play.session.view, WAITING, True).search(_QUICK_TRIES)
            self._outlook = Outlook(entity, rows)
            settled = self._threat is None or self._threat.finished
            self._complete = foe is None and settled and not (picture.announced and picture.marks)
        if play.steps is not None:
            wait = play.steps.forecasts[STAY]
            spent = sum(wait.spent.values())
            cost = Cost(wait.cost, False, wait.can_kill, wait.can_kill, wait.is_certain, spent)
            return self._outlook._replace(cost=cost)
        return self._outlook._replace(cost=_cost(self._threat))

    def refresh(self) -> None:
        """Work out the rest."""
        fight = self._play.known
        while self._threat is not None and not self._threat.finished:
            if isinstance(fight.observer, Watcher):
                fight.observer.check()
            self._threat.search(1)
        start = time.monotonic()
        self._outlook = self._outlook._replace(harms=self._outlook.harms or self._harms())
        foe = fight.find(self._outlook.foe)
        rows: list[Text] = []
        # A fault is named by look mode, and by the turn that meets it.
        with suppress(RuleError):
            if foe is not None and self._play.in_doubt(foe.id):
                rows.append([("may be a double", palette.DIM)])
            elif foe is not None:
                rows.append(_row(_YOU, odds.of_melee(fight, fight.hero, foe)))
                rows.append(_its_row(fight, foe))
        self._outlook = self._outlook._replace(odds=rows)
        self._complete, self._quick = True, time.monotonic() - start < _QUICK_SECONDS

    def _harms(self) -> dict[tuple[int, str], int]:
        if self._play.picture.marks and not self._play.session.over:
            with suppress(RuleError):
                # The mark of one that may be a double may hit nobody.
                unsure = {one.winding for one in self._play.picture.figures if one.in_doubt}
                harms = mark_harms(self._play.known).items()
                return {key: harm for key, harm in harms if key[1] not in unsure}
        return {}


def _cost(threat: Threat | None) -> Cost:
    if threat is None:
        return Cost()
    return Cost(threat.cost, threat.is_maximum, threat.can_kill, bool(threat.killer))


def nearest_enemy(picture: Picture, target: int) -> Figure | None:
    """Give the nearest enemy that is active, or if the last one attacked is as near, that one."""
    foes = [figure for figure in picture.in_view() if figure.hostile]
    reach = distance(foes[0].cell, picture.hero.cell) if foes else 0
    near = (foe for foe in foes if distance(foe.cell, picture.hero.cell) <= reach)
    return next((foe for foe in near if foe.entity == target), foes[0] if foes else None)


def _its_row(fight: Fight, foe: Entity) -> Text:
    """Give the odds of its ordinary attack, or else of the first move that does harm."""
    label = (f"{foe.kind.pronoun.capitalize():4}", palette.BAD)
    melee = odds.of_melee(fight, foe, fight.hero)
    for move in foe.phase.moves if melee is None else ():
        if found := odds.of_move(fight, foe, fight.hero, move):
            return _row(label, found, f"({move.name})")
    return _row(label, melee)


def _row(label: tuple[str, Color], found: Odds | None, unit: str = "dmg") -> Text:
    if found is None:
        return [label, ("have no attack" if label is _YOU else "has no attack", palette.DIM)]
    damage = found.damage
    if found.hit <= 0:
        return [label, ("cannot hit" if label is _YOU else "cannot hit you", palette.DIM)]
    # Only a certainty reads 100%.
    percent = 100 if found.hit > 1 - 1e-9 else max(1, min(99, round(100 * found.hit)))
    span = range_text(damage.low, damage.high)
    figures = f"{'' if found.exact else '~'}{percent}% hit, {'' if damage.exact else '~'}{span}"
    return [label, f"{figures} {unit}" if len(figures) + 1 + len(unit) <= _COLUMNS else figures]
