"""What the attack key does: choose an enemy, and strike it or go for it."""

from roguelike.engine import codes
from roguelike.engine.commands import WAITING, Command
from roguelike.engine.limits import NOWHERE
from roguelike.engine.movement import immobile
from roguelike.game.picture import Figure, Point
from roguelike.game.session import Session
from roguelike.ui.fight.routes import route, step_to
from roguelike.ui.fight.survey import distance


def quarries(session: Session, latest: int) -> list[Figure]:
    """List the enemies to go for, the best first: those in reach, awake, in view, and near."""
    picture = session.frame.picture
    untouchable = {foe.id for foe in session.view.enemies if foe.flags & codes.INVULNERABLE}

    def rank(figure: Figure) -> tuple[bool | int, ...]:
        steps = distance(figure.cell, picture.hero.cell)
        idle = figure.state in ("passive", "") and not figure.boss and figure.entity != latest
        return (
            figure.entity in untouchable,
            idle,
            not figure.visible,
            steps,
            figure.entity != latest,
            figure.hp,
        )

    return sorted(
        (figure for figure in picture.figures if figure.hostile and figure.cell), key=rank
    )


def pursue(session: Session, latest: int) -> Command | str:
    """Attack the nearest enemy, or step towards it; else make for an item, or search."""
    hero = session.frame.picture.hero
    enemies = quarries(session, latest)
    if immobile(session.fight, session.fight.hero):
        beside = (each.cell for each in enemies if distance(each.cell, hero.cell) == 1)
        cell = next(beside, None)
        return WAITING if cell is None else step_to(session, cell)
    for figure in enemies[:8]:
        assert figure.cell is not None
        way = (
            [figure.cell] if distance(figure.cell, hero.cell) == 1 else route(session, figure.cell)
        )
        if way:
            return step_to(session, way[0])
    loot = [cell for patch in session.frame.picture.items for cell in patch.cells]
    search = [] if session.view.enemies else _unscouted(session)[:8] + _first_steps(session)
    for goal in loot[:8] + search:
        way = route(session, goal)
        if way:
            return step_to(session, way[0])
    return "You see no way to reach an enemy."


def _unscouted(session: Session) -> list[Point]:
    fight = session.fight
    grid, here = fight.grid, fight.hero.position.cell
    lookouts = zip(fight.memory.scouted, fight.encounter.arena.lookouts, strict=True)
    ranked = sorted((seen, grid.distance(here, cell), cell) for seen, cell in lookouts)
    return [(grid.x(cell), grid.y(cell)) for _, _, cell in ranked if cell not in (here, NOWHERE)]


def _first_steps(session: Session) -> list[Point]:
    """List the cells round a hero who is still at the start: a boss may be waiting for a step."""
    fight = session.fight
    grid, here = fight.grid, fight.hero.position.cell
    if fight.boss_appeared or here != fight.encounter.arena.start:
        return []
    around = (here + offset for offset in grid.around)
    return [(grid.x(cell), grid.y(cell)) for cell in around if grid.holds(cell)]
