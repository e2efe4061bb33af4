"""Words that only bots, tactics and advice have."""

from roguelike.bots import formulas
from roguelike.content.formulas.word import Builder, Call, Word
from roguelike.engine.model.nodes import Expr


def _word(signature: str, doc: str, example: str, phrase: str, node: Builder) -> Word:
    def build(call: Call) -> Expr:
        if not call.context.hero_knowledge_only:
            call.context.fault(
                f"`{signature}` means something only in a bot, `tactics` or `advice`."
            )
        return node(call)

    return Word(signature, doc, example, phrase, build)


# fmt: off
BOT_WORDS = [
    _word("danger",
          "For bots: the HP that a bad turn could cost, going by recent turns and by the blows "
          "and shots of the enemies in view.", "hp <= danger", "the danger",
          lambda _: formulas.Danger()),
    _word("wound", "For bots: the HP lost since the hero's last turn.", "wound == 0",
          "the latest wound", lambda _: formulas.HistoryValue(formulas.WOUND)),
    _word("idle",
          "For bots: the hero's turns since an enemy was seen to lose HP, or came into view after "
          "a lull.", "idle < 10", "the idle turns", lambda _: formulas.HistoryValue(formulas.IDLE)),
    _word("still", "For bots: the turns that the hero has spent on its cell.", "still >= 3",
          "the turns spent still", lambda _: formulas.HistoryValue(formulas.STILL)),
    _word("foes(steps)",
          "For bots: how many enemies in view within so many steps are neither passive nor "
          "helpless.", "foes(1) >= 3", "the foes within {0}",
          lambda call: formulas.Foes(call.numbers[0])),
    _word("struck_within(turns)",
          "For bots: whether a mark lands on the hero's cell before so many turns have passed.",
          "struck_within(1)", "a mark lands here within {0} turns",
          lambda call: formulas.StruckWithin(call.numbers[0])),
    _word("can_heal", "For bots: whether the hero has an item ready whose advice is to `heal`.",
          "not can_heal", "the hero can heal",
          lambda call: formulas.HasAdvisedItem(call.context.label("heal"))),
    _word("afflicted", "For bots: whether the hero has a harmful status.", "afflicted",
          "the hero is afflicted", lambda _: formulas.Afflicted()),
    _word("gassed", "For bots: whether the hero is in a gas, fire or web that harms it.", "gassed",
          "the hero is in harmful gas", lambda _: formulas.Gassed()),
]
# fmt: on
