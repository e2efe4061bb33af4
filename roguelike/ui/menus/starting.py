"""Starting a new game, from the command line or from the player's answers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from roguelike.content.faults import did_you_mean
from roguelike.content.plans import Plan
from roguelike.errors import UsageError
from roguelike.game.game import Game, fresh_seed
from roguelike.game.run import hero_for, heroes_of
from roguelike.game.terms import Terms, find_phase
from roguelike.ui.menus.choices import HeroBoard, encounter_board

if TYPE_CHECKING:
    from roguelike.ui.menus.flow import Flow


def game_named(flow: Flow, name: str, hero: str | None, phase: str | None) -> Game:
    """Start the encounter or the campaign with this id."""
    content = flow.content
    encounters, campaigns = content.ids("encounters"), content.ids("campaigns")
    if name in campaigns and name not in encounters:
        plan = content.campaign(name)
        if phase or not plan.route:
            raise UsageError("Name one encounter for that. `bossrush list encounters` lists them.")
        seed = fresh_seed(plan) if flow.seed is None else flow.seed
        return Game.campaign(content, flow.root, plan, hero_for(content, plan, hero), seed)
    if name.casefold() not in encounters and (hint := did_you_mean(name, campaigns)):
        raise UsageError(f"There is no encounter or campaign `{name}`.{hint}")
    matchup = content.matchup(name, hero)
    form = find_phase(content, matchup.encounter, phase)
    seed = fresh_seed() if flow.seed is None else flow.seed
    terms = Terms(matchup.encounter.id, matchup.hero.id, seed, phase=form.path if form else "")
    return Game.single(content, flow.root, terms)


def ask_about(flow: Flow, mode: str) -> None:
    """Ask for the hero of a new game, after the fight if the mode has no route."""
    plan = flow.content.campaign(mode)
    if plan.route:
        _ask_for_hero(flow, plan, next(iter(plan.route.values())).encounter)
    else:

        def choose(encounter: str) -> None:
            flow.attempt(partial(_ask_for_hero, flow, plan, encounter))

        flow.app.push(encounter_board(flow.content, plan.name, choose))


def _ask_for_hero(flow: Flow, plan: Plan, encounter: str) -> None:
    content = flow.content

    def begin(hero: str, chosen: int | None) -> None:
        seed = fresh_seed(plan) if chosen is None else chosen
        if plan.route:
            game = Game.campaign(content, flow.root, plan, hero, seed)
        else:
            terms = Terms(encounter, hero, seed)
            game = Game.single(content, flow.root, terms, plan.id, plan.practice)
        flow.play(game, seeded=chosen is not None)

    def attempt(hero: str, chosen: int | None) -> None:
        flow.attempt(partial(begin, hero, chosen))

    heroes = heroes_of(content, plan) if plan.route else content.heroes_for(encounter)
    board = HeroBoard(content, plan.name, heroes, encounter, flow.seed, attempt)
    if plan.daily:
        board.usual_seed = f"{fresh_seed(plan)}, today's"
    flow.app.push(board)
