"""The `tests` section: scenario tests, which `bossrush test` runs."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from roguelike.content.declaring.base import (
    BotId,
    Choice,
    CreatureTag,
    EncounterId,
    Glyph,
    HeroId,
    ItemTag,
    Many,
    Model,
    MutatorId,
    Name,
    NameOf,
    Text,
    key,
    refers_to,
)
from roguelike.content.effects.base import Steps
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.formula import Condition, Count, Number
from roguelike.content.keywords import COMPASS
from roguelike.content.loading.names import Names
from roguelike.content.models.arenas import Symbol
from roguelike.content.models.encounters import Band
from roguelike.engine.core.codes import RESULT_NAMES
from roguelike.engine.core.dice import MAX_SEED

MAX_SEEDS = 100_000
MAX_TIMES = 10_000
MAX_RUNS = 1000
ANY_ENEMY = "enemies"
_BARE = {"wait": 1, "attack": ANY_ENEMY, "bot": MAX_TIMES}

Someone = Annotated[str, refers_to("creatures tags", ("boss",))]
Turns = Annotated[int, Field(ge=1, le=MAX_TIMES)]


class Use(Model):
    """Using an item, or an ability of the hero's own. A single value is its `item`."""

    short: ClassVar[str] = "item"

    item: ItemTag | None = key(None, "The item, unless the ability is the hero's own.", "trinket")
    ability: Name | None = key(None, "The ability, if not the first.", "throw")
    at: Annotated[str, refers_to("creatures tags", ("boss", *COMPASS))] = key(
        "boss", "Whom it is aimed at, if it is aimed. `north` and so on are the next cell.", "east"
    )
    cell: Annotated[list[int], Field(min_length=2, max_length=2)] | None = key(
        None, "Or the column and the row that it is aimed at, from 0.", "[3, 1]"
    )
    on: ItemTag | None = key(None, "The item that it is used on, if it takes one.", "weapon")

    @model_validator(mode="after")
    def _one_aim(self) -> Self:
        if {"at", "cell"} <= self.model_fields_set:
            raise ValueError("This has two aims. Write either `at` or `cell`.")
        return self


class Expectation(Model):
    """A condition that must hold. A single value is its `that`."""

    short: ClassVar[str] = "that"

    that: Condition = key(..., "The condition.", "boss.hp <= 60")
    of: Someone = key(
        "hero", "Whose condition it is. There must be one, and it must hold for all.", "minion"
    )


class Turn(Model):
    """One entry of a test's `play`. It has one of these keys, and perhaps `times`.

    `wait`, `attack`, `bot` and a direction can stand alone.
    """

    wait: Turns | None = key(None, "The hero waits so many turns.", "3")
    attack: Annotated[str, refers_to("creatures tags", ("boss", ANY_ENEMY))] | None = key(
        None, "The hero strikes a neighbour. Alone, it takes the boss if it can.", "minion"
    )
    move: Annotated[str, Choice("direction", COMPASS)] | None = key(
        None, "The hero steps or attacks to the `north`, `southeast` and so on.", "north"
    )
    use: Use | None = key(None, "The hero uses an item or an ability.", "trinket")
    equip: ItemTag | None = key(None, "The hero equips an item.", "trinket")
    bot: Turns | None = key(None, "The bot plays up to so many commands. Alone, to the end.", "20")
    force: Name | None = key(
        None, "The hero waits, while a creature makes this move whatever its conditions.", "slam"
    )
    do: Steps | None = key(
        None, "Effects that take no time. The hero owns them; the boss is the target.", "{heal: 5}"
    )
    expect: Many[Expectation] | None = key(None, "What must hold at this point.", "in_danger")
    times: Turns = key(1, "How often it is repeated.", "3")

    @classmethod
    def expand(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: _BARE.get(name) if each is None else each for name, each in value.items()}
        word = str(value).strip().casefold()
        if word in COMPASS:
            return {"move": word}
        if word not in _BARE:
            hint = did_you_mean(word, [*_BARE, *COMPASS]) if word.isalpha() else ""
            usage = " Write a list such as `[attack, north, {wait: 3}, {use: ITEM}]`."
            raise ValueError(f"`{word}` is not something to play.{hint or usage}")
        return {word: _BARE[word]}

    @property
    def words(self) -> list[str]:
        """Which of its keys say what is done."""
        return [name for name, value in self if name != "times" and value is not None]

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.words) != 1:
            raise ValueError("An entry of `play` does one thing. Start each with `- `.")
        return self


def _settable(path: str, info: ValidationInfo[Names]) -> str:
    who, _, name = path.rpartition(".")
    if who == "fight":
        info.context.require("fight vars", name)
    else:
        info.context.require("creatures tags", who or "hero", ("boss",))
        info.context.require("creature vars", name, ("hp", "max_hp", "strength", "xp"))
    return path


def _with_counts(value: Any) -> Any:
    names = value if isinstance(value, list) else [value]
    if isinstance(value, dict) or not all(isinstance(name, str | int) for name in names):
        return value
    return dict.fromkeys(map(str, names))


def _fixed(count: Any) -> Any:
    if count.span is None:
        raise ValueError("This takes a number or a range, as in `2..4`.")
    return count


_Owner = NameOf("creatures tags", ("boss", "fight"), in_path=True)
_Settable = Annotated[str, AfterValidator(_settable), _Owner]
_RulePath = Annotated[Text, NameOf("ids", in_path=True)]
Fired = Annotated[
    dict[_RulePath, Annotated[Count, AfterValidator(_fixed)] | None],
    BeforeValidator(_with_counts),
    WithJsonSchema({"type": ["string", "array", "object"]}),
]


class Scene(Model):
    """The keys of a test that change the content. The others are checked against the result."""

    encounter: EncounterId = key(..., "The encounter that it plays.", "lair")
    map: str | None = key(None, "A map of its own, with the encounter's legend.", '"#@B#"')
    legend: dict[Glyph, Symbol] = key({}, "Further characters for its map.", "{m: minion}")
    boss: CreatureTag | None = key(None, "The boss, if not the encounter's.", "minion")
    patch: dict[str, Any] = key({}, "Changes for this test alone.", "{creatures.minion.evasion: 0}")
    mutators: Many[MutatorId] = key([], "The mutators that are on for it.", "[thick_hides]")


class Test(Scene):
    """A short fight, and what must come of it, under `tests` and a name."""

    __test__: ClassVar[bool] = False

    description: Text = key("", "What it is for.", "She heals only in water.")
    hero: HeroId | None = key(None, "The hero, if not the encounter's.", "warrior")
    phase: Text | None = key(None, "The phase that the boss starts in.", "enraged")
    bot: BotId | None = key(None, "Who plays for `bot`, if not the encounter's own.", "brawler")
    given: dict[_Settable, Number] = key(
        {},
        "Numbers to set first: `hp`, `max_hp`, `strength`, `xp` or a variable, after `boss.`, "
        "`hero.`, `fight.` or a creature's id or tag.",
        "{boss.hp: 61}",
    )
    play: Many[Annotated[Turn, WithJsonSchema({"type": ["string", "object"]})]] = key(
        [], "What happens, in order.", "[attack, {wait: 2}]"
    )
    fired: Fired = key(
        [],
        "Rules, moves and phases that must have run, by name or path. A mapping says how often.",
        "{sting: 2..4}",
    )
    not_fired: Many[_RulePath] = key([], "Those that must not have run.", "[sting]")
    expect: Many[Expectation] = key([], "What must hold at the end.", "boss.hp <= 60")
    result: Annotated[str, Choice("result", RESULT_NAMES)] | None = key(
        None,
        f"How the fight must stand: {', '.join(f'`{name}`' for name in RESULT_NAMES)}. Without it,"
        " a fight that ends before `play` does is a failure.",
        RESULT_NAMES[1],
    )
    seed: int = key(0, "Its first seed.", "7", ge=0, le=MAX_SEED)
    seeds: int = key(1, "On how many seeds in a row it is played.", "50", ge=1, le=MAX_SEEDS)
    passes: Band | None = key(None, "The share of them that must pass, if not all.", "15%..35%")

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        checks = [self.fired, self.not_fired, self.expect, self.result]
        if not any([*checks, *(turn.expect for turn in self.play)]):
            raise ValueError("This test checks nothing. Add `expect`, `fired` or `not_fired`.")
        if self.passes is not None and self.seeds == 1:
            raise ValueError("`passes` is a share of many seeds. Add `seeds: 200`.")
        return self


_Offered = Many[Annotated[Name, NameOf("ids")]]


class OfferTest(Model):
    """What a run can offer: bosses, omens, prizes, items, picks, sites, events and feats.

    A test that has a `campaign` is one of these. An offer counts if it could be drawn at any camp
    of a few runs, in which a bot chooses and every fight is won.
    """

    campaign: Annotated[str, refers_to("campaigns")] = key(..., "The campaign.", "rush")
    description: Text = key("", "What it is for.", "Only the Mage finds it.")
    hero: HeroId | None = key(None, "Who plays it, if not its first hero.", "warrior")
    offers: _Offered = key([], "The ids of what it must offer.", "[trinket]")
    never_offers: _Offered = key([], "Those of what it must not.", "[trinket]")
    runs: int = key(8, "How many runs are tried.", "30", ge=1, le=MAX_RUNS)

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not (self.offers or self.never_offers):
            raise ValueError("This test checks nothing. Add `offers` or `never_offers`.")
        return self


def model_of_test(written: object) -> type[Test | OfferTest]:
    """Tell which kind of test something is written as."""
    return OfferTest if isinstance(written, dict) and "campaign" in written else Test
