"""The attack key in a fight of announced blows: the best of the steps that cost nothing."""

from roguelike.bots.assist import attack_command
from roguelike.engine.core.geometry import Point, distance
from roguelike.engine.knowledge.forecast import Forecast
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.frames import belief
from roguelike.ui.fight.choices import STAY, Choices
from roguelike.ui.fight.play import Play


def best_step(play: Play, steps: Choices) -> Command | None:
    """Choose a safe step that hits, else a safe blow, else the way to the enemy. Or give None."""
    picture, grid = play.picture, play.known.grid
    x, y = picture.hero.cell or STAY
    doubles = belief.doubles(picture, play.believed)
    # The way to the nearest enemy may lead to a double.
    onward = None if doubles else attack_command(play.view, play.target)
    foes = [one for one in picture.figures if one.hostile and one.cells]
    foes = [one for one in foes if one.entity not in doubles]
    enemies = {one.entity for one in foes}
    allies = {one.entity for one in picture.figures if one.ally}
    filled = {cell for one in foes if one.visible for cell in one.cells}
    marked = picture.marked()

    def gain(forecast: Forecast) -> int:
        # A kill counts for one point more than its damage.
        worth = {number: hit.least + hit.kills for number, hit in forecast.hits.items()}
        return sum(((one in enemies) - (one in allies)) * value for one, value in worth.items())

    def rank(way: Point) -> tuple[object, ...]:
        forecast, cell = steps.forecasts[way], (x + way[0], y + way[1])
        added = gain(forecast) - gain(steps.forecasts[STAY])
        return (
            forecast.wins,
            doubles.isdisjoint(forecast.hits),
            added > 0 and cell not in filled,
            max(0, added),
            onward is not None and onward.cell == grid.cell(*cell),
            way != STAY,
            cell not in marked,
            -min((distance(cell, part) for one in foes for part in one.cells), default=0),
        )

    # More tries can only lower a step's rank, so only the leader needs them all.
    while safe := [way for way, forecast in steps.forecasts.items() if forecast.is_safe]:
        leader = steps.forecasts[max(safe, key=rank)]
        if leader.finished:
            return leader.command
        leader.search()
    return None
