"""Every page that the shipped content gives a player, whatever is added to data/."""

import re

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.content.describing.naming import with_names
from roguelike.content.describing.page import offer_text, shown_lines
from roguelike.content.effects.damage import Cancel
from roguelike.content.formulas.amounts import is_steady
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.templates import BRACES
from roguelike.content.formulas.to_text import NamedId, has_plain_words
from roguelike.content.parts import parts
from roguelike.engine.model.definitions import Ability, Phase
from roguelike.engine.systems.inventory import new_item
from roguelike.game.session.fight_setup import FightSetup
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.creatures import kind_page
from roguelike.ui.toolkit.text import plain

SECTIONS = (
    "creatures",
    "heroes",
    "encounters",
    "items",
    "enchantments",
    "buffs",
    "gases",
    "terrain",
)
CODE = re.compile(r"[{}_^*~<>=`]|\w\.[a-z]|\d\.\.|\bN\b| x | is set\b|\bthe amount\b|(?<!\w)\?|  ")
CONDITIONS = ("if", "abort_if", "starts", "while", "win", "lose")
NOT_IN_THE_SENTENCE = {"advice", "accepts", "refusals", "warn", "weight", "rotate", "offered"}
NOT_IN_THE_SENTENCE |= {"moves", "rules", "abilities", "modify", "drops", "intent", "set", "add"}
LONGEST = 190
STARTS = {"it": "It|Its", "he": "He|His", "she": "She|Her"}


@pytest.fixture(scope="module")
def shipped():
    return load(user_mods=False)


def offers_of(content):
    for name in content.ids("campaigns"):
        plan = content.campaign(name)
        yield from plan.rewards.values()
        yield from (ware for stage in plan.stages for ware in stage.wares.values())


def is_vague(part, variables):
    """Tell whether a player could not make sense of this part in a generated sentence."""
    value = part.value
    if isinstance(value, Formula) and part.keys[-1] in CONDITIONS:
        return not has_plain_words(value.tree, variables)
    if isinstance(value, Formula):
        return not is_steady(value.tree)
    ids = [getattr(value, key, None) for key in ("buff", "gas", "creature")]
    tags = [one for one in ids if isinstance(one, str) and not isinstance(one, NamedId)]
    return isinstance(value, Cancel) or bool(tags or getattr(value, "region", None))


def wanting(content):
    """List the paths of what players read in a generated sentence that is long or vague."""
    found = []
    for section in (*SECTIONS, "mutators"):
        for name in content.ids(section):
            model = with_names(content, content.model(section, name))
            variables = {key for key, one in getattr(model, "vars", {}).items() if one.show}
            every = {".".join(map(str, one.keys)): one for one in parts(model, (section, name))}
            for line in (
                [] if getattr(model, "hidden", False) else shown_lines(content, section, name)
            ):
                if line.path and line.path.endswith(".moves.attack") and line.path not in every:
                    continue  # An announcer's ordinary attack is the engine's, with its own words.
                told = every[line.path].value if line.path and line.text else None
                if told is None or getattr(told, "description", "") or getattr(told, "hidden", 0):
                    continue
                inner = parts(told, (line.path.rpartition(".")[2],))
                inner = [one for one in inner if NOT_IN_THE_SENTENCE.isdisjoint(one.keys[1:])]
                is_long = len(line.text) > LONGEST or line.text.count(" (") > 2
                if is_long or any(is_vague(one, variables) for one in inner):
                    found.append(line.path)
    for path in (offer.rule.path for offer in offers_of(content)):
        if path.startswith("campaigns.") and re.search(
            r"[`(]", BRACES.sub("", offer_text(content, path))
        ):
            found.append(path)
    return found


def texts(content):
    """Yield each paragraph that a player can read, with the path that it comes from."""
    fight = FightSetup("goo", "mage", 0).open(content)
    for section in SECTIONS:
        for name in content.ids(section):
            kind = content.book.find(f"{section}.{name}")
            if section == "creatures":
                page = kind_page(content, fight, kind)[1:]
            else:
                held = kind if section == "items" else content.item("sword")
                item = new_item(fight, fight.hero, held, 1, 2)
                owner = kind if section == "heroes" else None
                page = Bestiary(content, fight, item, owner).about(kind)
            yield from ((kind.path, plain(text)) for text in page)
    for offer in offers_of(content):
        yield offer.rule.path, Bestiary(content, fight).offer(offer)
    for named in content.book.named.copy():
        lines = named.intents if isinstance(named, Phase) else []
        if isinstance(named, Ability):
            lines = named.refusals
            yield named.path, Bestiary(content, fight).fill(named.confirm).removesuffix("?")
        yield from ((named.path, "1".join(line.text.pieces)) for line in lines)


def code_in(content):
    return [(path, text) for path, text in texts(content) if CODE.search(text)]


def test_whatever_cannot_be_told_well_has_a_description_or_is_hidden(shipped):
    assert wanting(shipped) == []


def test_no_page_shows_a_formula_or_an_id(shipped):
    assert code_in(shipped) == []


def test_both_checks_find_content_that_is_added():
    content = load_text("""
    creatures:
      imp:
        hp: 5
        description: It has {no_such_word} HP.
        vars: {spite: 0}
        rules: {jab: {when: hit, if: spite > 2, do: {damage: 1}}}
    """)
    assert wanting(content) == ["creatures.imp.rules.jab"]
    assert [path for path, _ in code_in(content)] == ["creatures.imp"]


def test_a_creature_has_one_pronoun(shipped):
    strays = []
    for path, text in texts(shipped):
        section, name, *inner = path.split(".")
        if section == "creatures" and not inner:
            pronoun = shipped.creature(name).pronoun
            others = "|".join(words for one, words in STARTS.items() if one != pronoun)
            if re.search(rf"(^|^- |[.:] )({others}) ", text):
                strays.append((path, text))
    assert strays == []


def test_an_encounters_description_has_no_formula_since_menus_show_it_with_no_hero(shipped):
    described = (shipped.model("encounters", name) for name in shipped.ids("encounters"))
    assert [model.name for model in described if "{" in model.description] == []


def test_every_ability_that_can_be_refused_says_why(shipped):
    for section in ("items", "buffs", "heroes"):
        for name in shipped.ids(section):
            shipped.book.find(f"{section}.{name}")
    abilities = [one for one in shipped.book.named if isinstance(one, Ability) and one.condition]
    assert len(abilities) > 10
    assert [one.path for one in abilities if not one.refusals] == []


@pytest.mark.parametrize(
    ("reward", "words"),
    [("hoard", "1080 gold."), ("tempering", "1 more upgrade on each item")],
)
def test_a_reward_says_what_it_gives_this_hero(shipped, reward, words):
    fight = FightSetup("goo", "mage", 0).open(shipped)
    assert words in Bestiary(shipped, fight).offer(shipped.campaign("rush").rewards[reward])
