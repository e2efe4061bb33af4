"""What looking tells: about a cell, a creature, the hero and the fight."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.content.describing.naming import name_of
from roguelike.content.formulas.to_text import with_article
from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Point, distance
from roguelike.engine.core.limits import RuleError, whole
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.odds import Odds
from roguelike.engine.model.definitions import Kind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.systems import combat, stats
from roguelike.game.frames.picture import Figure, SeenMark
from roguelike.ui.fight.display import tiles
from roguelike.ui.fight.display.compass import bearing
from roguelike.ui.fight.display.labels import gauge_figures, status_label
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.uses import without_side_effects
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.creatures import cast_pages
from roguelike.ui.pages.items import hero_stats, item_name, item_page
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Span, Text, pad, range_text
from roguelike.wording import capitalized, counted

IN_DOUBT: Text = [("This may be a double.", palette.DIM)]
"""Shown in place of odds, which would tell a double from its original."""


def percent(chance: float) -> str:
    """Write a chance. Only a certainty reads 0% or 100%."""
    if 1e-9 < chance < 0.001 or 0.999 < chance < 1 - 1e-9:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{round(chance * 100, 1):g}%"


def odds_line(label: str, compute: Callable[[], Odds | None], hp: int, by_hero: bool) -> list[Text]:
    """Put the odds of an attack in a line, or in none if there is no attack."""
    heading: Span = (f"{label}: ", palette.GOOD if by_hero else palette.BAD)
    try:
        found = compute()
    except RuleError as error:
        return [[heading, f"a fault in the rules: {error}"]]
    if found is None:
        return []
    hits, damage = found.fewest_hits(hp), found.damage
    chance = f"{'' if found.exact else '~'}{percent(found.hit)} hit"
    if hits is None:
        return [
            [heading, f"{chance}, but no damage" if found.hit else "cannot hit as things stand"]
        ]
    span = range_text(damage.low, damage.high)
    mean = f" (avg {damage.mean:.{int(damage.mean < 10)}f})" if damage.low != damage.high else ""
    sampled = "" if damage.exact else "~"
    harm = f"{sampled}{span} dmg{mean}"
    kills: Span = (f"kills in {sampled}{hits}+", palette.WARNING if hits == 1 else None)
    return [[heading, f"{chance}, {harm}, ", kills]]


def figure_at(play: Play, cell: Point) -> Figure | None:
    """Give who is seen on a cell, or else who was last seen there."""
    there = [
        figure for figure in (play.picture.hero, *play.picture.figures) if cell in figure.cells
    ]
    return max(there, key=lambda figure: figure.visible, default=None)


def headline(figure: Figure) -> Text:
    """Give a creature's name, health and condition in a line."""
    line: list[str | Span] = [(figure.name, palette.legible(figure.color))]
    line.append(f"  {figure.hp}/{figure.max_hp} HP")
    facing = figure.facing and f"facing {bearing((0, 0), figure.facing)}"
    winding = figure.winding and f"preparing {figure.winding}"
    state = figure.state if figure.visible else "when last seen here"
    notes = (
        figure.phase,
        "your ally" if figure.ally and figure.entity else "",
        state if figure.entity else "",
        facing,
        winding or figure.intent,
        *(f"{gauge.name} {gauge_figures(gauge)}" for gauge in figure.gauges),
    )
    line += [f", {note}" for note in notes if note]
    for status in figure.statuses:
        line += [", ", status_label(status)]
    return line


def odds_lines(play: Play, creature: Entity) -> list[Text]:
    """Give the odds both ways between the hero and an enemy, its special attacks too.

    Where blows are announced, tell of its marks instead.
    """
    fight, hero = play.known, play.known.hero
    if not (hero.alive and fight.hostile(hero, creature)):
        return []
    if play.picture.announced:
        own = (mark for mark in play.picture.marks if mark.owner == creature.id and mark.cells)
        doubt = [IN_DOUBT] if play.in_doubt(creature.id) else []
        return [*doubt, *map(list, dict.fromkeys((_landing(play, one, ""),) for one in own))]
    if play.in_doubt(creature.id):
        return [IN_DOUBT]
    hp, _ = play.view.health(creature)
    lines = odds_line("You", partial(odds.of_melee, fight, hero, creature), hp, True)
    blow = partial(odds.of_melee, fight, creature, hero)
    lines += odds_line(capitalized(creature.kind.pronoun), blow, hero.health.hp, False)
    for move in creature.phase.moves:
        compute = partial(odds.of_move, fight, creature, hero, move)
        lines += odds_line(capitalized(move.name), compute, hero.health.hp, False)
    return lines


def _things_at(play: Play, cell: Point) -> Iterator[tuple[str, Kind, Item | None]]:
    view, place = play.view, play.known.grid.cell(*cell)
    for gas in view.gases(place):
        yield gas.name, gas, None
    for item in view.items():
        if item.cell == place:
            yield item_name(item), item.kind, item
    terrain = view.terrain(place)
    height = f" (height {terrain.height})" if terrain.height else ""
    yield f"{terrain.name}{height}", terrain, None


def _marks_at(play: Play, cell: Point) -> list[Text]:
    flying: list[Text] = [
        f"{capitalized(one.look.name)}, flying {bearing((0, 0), one.heading)}."
        for one in play.picture.projectiles
        if one.cell == cell
    ]
    marks = [_landing(play, mark, " here") for mark in play.picture.marks if cell in mark.cells]
    marks += [
        (f"{capitalized(owner.name)} comes down here.", palette.WARNING)
        for mark in play.picture.marks
        if cell in mark.landing and (owner := play.picture.figure(mark.owner))
    ]
    marks += [
        (f"Be here in {counted(mark.turns, 'turn')}, for the {mark.name}.", palette.GOOD)
        for mark in play.picture.places
        if cell in mark.cells
    ]
    return [*flying, *([line] for line in marks)]


def _landing(play: Play, mark: SeenMark, where: str) -> Span:
    owner = play.picture.maker_of(mark) if play.picture.announced else None
    whose = "" if owner is None else f"{owner.name}'s "
    damage = f", for {mark.damage + mark.spent}" if mark.damage or mark.spent else ""
    words = f"{whose}{mark.name} lands{where} in {counted(mark.turns, 'turn')}{damage}."
    return capitalized(words), palette.BAD


def cell_line(play: Play, cell: Point) -> Text:
    """Name what is on a cell, in a line."""
    figure = figure_at(play, cell)
    things = ", ".join(name for name, _, _ in _things_at(play, cell))
    if figure is not None:
        bare = "," not in things and not tiles.sign(play.picture.terrain_at(cell))
        return [*headline(figure), ("" if bare else f"  on {things}", palette.DIM)]
    seen = play.picture.lit[cell[1]][cell[0]] == "1"
    away = counted(distance(cell, play.picture.hero.cell), "step")
    return [capitalized(things), (f"  {away} away{'' if seen else ', out of sight'}", palette.DIM)]


def summary(play: Play, cell: Point) -> list[Text]:
    """Tell the most useful things about a cell in a few lines."""
    lines = [cell_line(play, cell), *_marks_at(play, cell)]
    creature = play.view.creature_at(play.known.grid.cell(*cell))
    if creature is not None and creature is not play.known.hero:
        about = _description(play, creature)
        told = odds_lines(play, creature)
        return lines + (told + about if play.picture.announced else told or about)
    for _, kind, item in _things_at(play, cell):
        lines += Bestiary(play.session.content, play.known, item).description(kind)
    return lines


def cell_page(play: Play, cell: Point) -> list[Text]:
    """Tell all that is known of a cell."""
    content, fight = play.session.content, play.known
    figure = figure_at(play, cell)
    page = _marks_at(play, cell)
    if figure is not None:
        page += [
            *(hero_page(play) if figure.entity == fight.hero.id else creature_page(play, figure)),
            "",
        ]
    for name, kind, item in _things_at(play, cell):
        about = _bestiary(play).about(kind) if item is None else item_page(content, fight, item)
        if about or not page:
            page += [[(capitalized(name), palette.BRIGHT)], *about]
    return page


def _bestiary(play: Play, owner: Entity | None = None) -> Bestiary:
    return Bestiary(play.session.content, play.known, owner=owner)


def creature_page(play: Play, figure: Figure) -> list[Text]:
    """Describe a creature. Of one out of sight, tell only what the bestiary does."""
    creature = play.known.find(figure.entity)
    page = [headline(figure)]
    if creature is None:
        return page
    if figure.visible:
        page += odds_lines(play, creature)
        page += [] if play.picture.announced else [_stat_line(play, creature)]
        page += _statuses(play, creature)
    details = _bestiary(play, creature).details(creature.kind)
    return [*page, "", *_description(play, creature), *details]


def _description(play: Play, creature: Entity) -> list[Text]:
    """Describe a creature. A double's own description, if it has one, is the mod's hint at it."""
    known = (one.kind for one in play.session.view.known_creatures() if one.id == creature.id)
    bestiary = _bestiary(play, creature)
    return bestiary.description(next(known, creature.kind)) or bestiary.description(creature.kind)


def _stat_line(play: Play, creature: Entity) -> Text:
    fight, strike, weapon = play.known, creature.kind.melee, creature.inventory.weapon
    with without_side_effects(fight):
        scope = combat.prepare(fight, creature, fight.hero, strike, weapon)
        line = (
            f"Accuracy {combat.accuracy(scope, strike, weapon)}, "
            f"evasion {whole(stats.evasion(fight, creature))}, "
            f"armor {stats.armor(fight, creature)}, "
            f"speed {round(stats.speed(fight, creature), 2):g}."
        )
    subject = capitalized(creature.kind.pronoun)
    if weapon is not None:
        line += f" {subject} wields {with_article(item_name(weapon))}."
    if creature.flags & codes.INVULNERABLE:
        line += f" {subject} cannot be harmed now."
    elif fight.hostile(fight.hero, creature) and combat.surprised(fight, creature):
        line += f" {subject} would not see an attack coming."
    return [(line, palette.DIM)]


def _statuses(play: Play, creature: Entity) -> list[Text]:
    """Explain a creature's statuses, but not those that its page does."""
    own = [kind for kind, _ in (*creature.kind.outfit.statuses, *creature.kind.conditional)]
    bestiary = _bestiary(play, creature)
    return [
        [
            (f"{capitalized(kind.name)}: ", palette.WARNING if kind.harmful else palette.INFO),
            bestiary.fill(kind.description, kind),
        ]
        for kind in (status.kind for status in creature.buffs.active)
        if kind.description and not kind.hidden and kind not in own
    ]


def hero_page(play: Play) -> list[Text]:
    """Describe the hero."""
    hero = play.known.hero
    page: list[Text] = [headline(play.picture.hero)]
    if play.picture.level:
        page.append(f"Level {hero.experience.level}, {hero.experience.xp} XP")
    if play.picture.announced:
        return [*page, *_statuses(play, hero), *_bestiary(play).about(hero.kind), *_build(play)]
    if hero.alive:
        page += [f"  {pad(name, 18)}{words}" for name, (_, words) in hero_stats(play.known).items()]
    return [*page, *_statuses(play, hero), "", *_bestiary(play).about(hero.kind)]


def _build(play: Play) -> list[Text]:
    """Say what each of the hero's items does, those that can be used first."""
    page: list[Text] = []
    items = play.known.hero.inventory.items
    for heading, usable in (("To use", True), ("Always at work", False)):
        group = [item for item in items if bool(item.kind.trait.abilities) == usable]
        page += ["", [(heading, palette.BRIGHT)]] if group else []
        for item in group:
            gist = Bestiary(play.session.content, play.known, item).gist(item.kind)
            page.append(["- ", (f"{capitalized(item_name(item))}: ", palette.INFO), gist])
    return page


def _mutators(play: Play) -> list[Text]:
    content = play.session.content
    page: list[Text] = []
    for name in content.mutators:
        label = f"Mutator: {name_of(content, 'mutators', name)}."
        page.append([(label, palette.ACCENT), f" {content.model('mutators', name).description}"])
    return [*page, ""] if page else []


def _goal(play: Play) -> list[Text]:
    if play.session.goal is None:
        return []
    goal = play.session.goal(play.session.fight)
    return [[(f"Feat: {goal.name}. ", palette.INFO), goal.description], ""]


def fight_page(play: Play) -> list[Text]:
    """Describe the feat, the mutators, the encounter, its boss and the boss's minions."""
    setup = play.session.setup
    page = [*_goal(play), *_mutators(play), *_bestiary(play).about(play.known.encounter)]
    page += cast_pages(play.session.content, play.known, setup.encounter)
    return [*page, "", [(f"Seed {setup.seed}", palette.DIM)]]
