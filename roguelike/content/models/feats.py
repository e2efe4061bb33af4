"""A campaign's feats, and the starting kits that they open."""

from roguelike.content import plans
from roguelike.content.declaring.base import EncounterId, HeroId, Many, Model, Tag, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formula_syntax import Node
from roguelike.content.formulas.checker import split, word_of
from roguelike.content.formulas.formula import Amount, Condition, deterministic
from roguelike.content.formulas.numbered import Prose
from roguelike.content.formulas.to_text import spoken
from roguelike.content.keywords import SUBJECTS
from roguelike.content.models.kinds import Described

_OF_THE_ARENA = {"GROUP", "PLACE", "TERRAIN", "GAS", "REGION"}
_OF_A_MEDAL = ("camp.damage", "camp.healed", "camp.turns")


def _is_out_of_reach(node: Node) -> bool:
    word = word_of(node)
    other = split(node.name)[0] in SUBJECTS.keys() - {"self", "hero"} or node.name in _OF_A_MEDAL
    return other or (word is not None and not _OF_THE_ARENA.isdisjoint(word.parameters))


class Feat(Described):
    """An optional goal for one fight of a run. Each boss on offer draws one."""

    condition: Condition = key(
        ...,
        "What must hold at the win: of the hero, `turn` and `fight.` variables.",
        "hp > 9",
        "if",
    )
    progress: Prose = key("", "How far it has come, for the fight's screen.", '"{turn}/30"')
    bosses: Many[EncounterId] = key([], "Only for these encounters.", "[lair]")
    weight: Amount = key(1, "How often it is drawn.", "3")
    pays: Amount = key(0, "The money for it.", "25")

    def build(self, name: str, context: BuildContext) -> plans.Feat:
        """Build the feat with this id."""
        for node in filter(_is_out_of_reach, self.condition.tree.walk()):
            context.at("if").fault(
                f"A feat cannot read `{node.name}`. Use `turn`, or count in a `fight.` variable."
            )
        return plans.Feat(
            name,
            self.name or spoken(name).capitalize(),
            self.description,
            self.progress,
            deterministic(self.condition, context.at("if")),
            self.bosses,
            self.weight.build(context.at("weight")),
            deterministic(self.pays, context.at("pays")),
        )


class Kit(Model):
    """Another start for a hero, under the id of the mutator that changes its gear."""

    hero: HeroId = key(..., "Whose it is.", "tester", "for")
    feat: Tag | None = key(None, "The menu has it once that hero has done this feat.", "swift")
