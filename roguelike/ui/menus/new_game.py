"""Starting a new game, from the command line or from the player's answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from roguelike.content.errors import did_you_mean
from roguelike.content.plans import Plan
from roguelike.content.ranks import at_rank, with_kit
from roguelike.errors import UsageError
from roguelike.game.campaign.modes import PRACTICE
from roguelike.game.campaign.run import hero_for, heroes_of
from roguelike.game.campaign.unlocks import medals_won
from roguelike.game.game import Game, fresh_seed
from roguelike.game.session.fight_setup import FightSetup, find_phase
from roguelike.game.storage.history import read_history
from roguelike.ui.menus.choices import EncounterList, HeroList
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.kits import KitChoice
from roguelike.ui.menus.mutators import MutatorChoice
from roguelike.ui.menus.ranks import RankChoice
from roguelike.ui.menus.run.finds import Finds

StartGame = Callable[[Game, bool], None]
"""Takes a new game, and whether its seed was chosen."""


def game_named(
    context: MenuContext,
    name: str,
    hero: str | None,
    phase: str | None,
    rank: int = 0,
    kit: int = 1,
) -> Game:
    """Start the encounter or the campaign with this id."""
    content = context.content
    encounters, campaigns = content.ids("encounters"), content.ids("campaigns")
    if name in campaigns and name not in encounters:
        mutated = content.for_campaign(name)
        plan = mutated.campaign(name)
        if phase or not plan.route:
            raise UsageError("Name one encounter for that. `bossrush list encounters` lists them.")
        seed = fresh_seed(plan) if context.seed is None else context.seed
        hero = hero_for(mutated, plan, hero)
        return Game.campaign(content, context.root, plan, hero, seed, rank, kit)
    if name.casefold() not in encounters and (hint := did_you_mean(name, campaigns)):
        raise UsageError(f"There is no encounter or campaign `{name}`.{hint}")
    content = at_rank(with_kit(content, name, hero, kit), name, rank).for_campaign(PRACTICE)
    matchup = content.matchup(name, hero)
    start = find_phase(content, matchup.encounter, phase)
    seed = fresh_seed() if context.seed is None else context.seed
    setup = FightSetup(
        matchup.encounter.id, matchup.hero.id, seed, phase=start.path if start else ""
    )
    return Game.single(content, context.root, setup)


def ask_about(context: MenuContext, mode: str, start: StartGame) -> None:
    """Ask for the hero of a new game, after the fight if the mode has no route."""
    choice = MutatorChoice(context, mode)
    plan = choice.content.campaign(mode)
    if plan.route:
        _ask_for_hero(context, choice, plan, next(iter(plan.route.values())).encounter, start)
    else:

        def choose(encounter: str) -> None:
            context.attempt(partial(_ask_for_hero, context, choice, plan, encounter, start))

        won = medals_won(read_history(context.root), context.content, mode)
        context.app.push(EncounterList(choice, plan.name, choose, won))
    context.warn_about_history()


def _ask_for_hero(
    context: MenuContext, choice: MutatorChoice, plan: Plan, encounter: str, start: StartGame
) -> None:
    def begin(hero: str, chosen: int | None) -> None:
        seed = fresh_seed(plan) if chosen is None else chosen
        if plan.route:
            rank, kit = ranks.of(hero), kits.of(hero)
            game = Game.campaign(context.content, context.root, plan, hero, seed, rank, kit)
        else:
            setup = FightSetup(encounter, hero, seed)
            game = Game.single(choice.content, context.root, setup, plan.id, plan.practice)
        start(game, chosen is not None)

    def attempt(hero: str, chosen: int | None) -> None:
        context.attempt(partial(begin, hero, chosen))

    content = choice.content
    heroes = heroes_of(content, plan) if plan.route else content.heroes_offered(encounter)
    records = read_history(context.root)
    ranks = RankChoice(context.content, plan, heroes, records)
    kits = KitChoice(context.content, plan, heroes, records)
    won = medals_won(records, context.content, plan.id) if choice.is_open else {}
    board = HeroList(choice, plan.name, heroes, encounter, context.seed, attempt, ranks, kits, won)
    if plan.feats or plan.events:
        finds = partial(Finds, context.content, plan.id, heroes[0], records)
        board.show_finds = partial(context.attempt, lambda: context.app.push(finds()))
    if plan.daily:
        board.usual_seed = f"{fresh_seed(plan)}, today's"
    context.app.push(board)
