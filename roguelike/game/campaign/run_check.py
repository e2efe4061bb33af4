"""Finding, before a run starts, what would stop it part way."""

from collections.abc import Sequence

from roguelike.content.catalog import Content
from roguelike.content.checking.clashes import clashes
from roguelike.content.describing.naming import name_of
from roguelike.content.errors import ContentError
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.game.session.fight_setup import FightSetup


def unusable_omens(content: Content, campaign: str, hero: str) -> dict[str, str]:
    """Give the omens that clash with the content, each with the notice for the player.

    Raise UserError if a fight could not start even without an omen.
    """
    try:
        plan = content.campaign(campaign)
        for encounter in dict.fromkeys(stop.encounter for stop in plan.route.values()):
            FightSetup(encounter, hero, 0).open(content)
            # Building a layout raises its fault, and the run may draw any of them.
            list(content.encounter(encounter).arenas)
    except (ContentError, RuleError) as error:
        raise _refusal(content, (), error) from None
    omens = {}
    for clash in clashes(content, plan, hero, mods_only=True):
        if not clash.omen:
            raise _refusal(content, clash.mutators, ContentError(clash.faults))
        omens[clash.omen] = left_out_notice(content, clash.omen, ContentError(clash.faults))
    return omens


def _refusal(content: Content, more: Sequence[str], error: Exception) -> UserError:
    names = ", ".join(name_of(content, "mutators", one) for one in (*content.mutators, *more))
    under = f" with these on: {names}" if names else ""
    return UserError(f"This run could not be finished, as one of its fights fails{under}.\n{error}")


def left_out_notice(content: Content, mutator: str, error: Exception) -> str:
    """Say that a run goes on without an omen or a stage's mutator, and why."""
    cause = error.faults[0] if isinstance(error, ContentError) else error
    name, first_line = name_of(content, "mutators", mutator), str(cause).partition("\n")[0]
    return f"{name} is left out of this run, as it does not work with your mods: {first_line}"
