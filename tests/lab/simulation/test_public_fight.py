import pickle

import pytest

import roguelike
from roguelike import Command, Fight
from tests.lab.yard import YARD
from tests.scenario import content_of


@pytest.fixture
def fight():
    return Fight(content_of(YARD), "yard")


def waited(fight, turns):
    for _ in range(turns):
        fight.step(fight.view.wait())
    return fight


def ending(fight):
    """Jab until the fight is over, and give the events."""
    start, jab = len(fight.events), Command("use", (5, 2), ability="jab")
    while fight.result is None:
        fight.step(Command("wait") if fight.view.refusal(jab) else jab)
    return fight.events[start:]


def test_a_copy_and_a_pickle_play_on_with_the_same_dice(fight):
    waited(fight, 1)
    twins = [fight.copy(), pickle.loads(pickle.dumps(fight))]
    assert [twin.events for twin in twins] == [fight.events] * 2
    assert [twin.view.ask() for twin in twins] == [fight.view.ask()] * 2
    assert [ending(twin) for twin in twins] == [ending(fight)] * 2
    assert fight.copy().result == fight.result == "win"


def test_an_imagined_fight_has_new_dice_and_lacks_what_is_hidden(fight):
    view = waited(fight, 1).view
    imagined = Fight.from_view(view, seed=1)
    assert (imagined.view.hero, imagined.view.enemies) == (view.hero, view.enemies)
    assert (imagined.view.marked, imagined.events) == ({(1, 2)}, [])
    assert ending(imagined) == ending(Fight.from_view(view, 1)) != ending(Fight.from_view(view, 2))
    assert view.turn == 1

    def finds_the_mole(fight):
        for cell in [(2, 3), (3, 3), (4, 3), (5, 3), (6, 3), (7, 3)]:
            fight.step(Command("move", cell))
        return fight.view.hero.cell != (7, 3)

    assert (finds_the_mole(fight.copy()), finds_the_mole(Fight.from_view(view))) == (True, False)


def test_the_view_shows_the_map_stats_intents_and_durations(fight):
    view = waited(fight, 1).view
    (ogre,) = view.enemies
    assert view.size == (9, 5)
    assert view.floor_items == [roguelike.Item("coin", 1, 0, 0, False, (), (2, 1))]
    assert (ogre.windup, ogre.intent, ogre.durations) == ("smash", "smashes in 11", {"proud": None})
    # The unseen mole would add 1 to the armor.
    assert view.stats(ogre) == roguelike.Stats((2, 8), 11, 6, 3, 0.0, 1.0)
    assert view.stats(view.hero) == roguelike.Stats((3, 9), 14, 8, 0, 1.0, 1.0)
    stale = view.hero
    assert waited(fight, 2).view.hero.durations == {"sore": 4}
    assert (view.hero.gauges, view.enemies[0].windup) == ({"grit": 2}, None)
    with pytest.raises(roguelike.UserError, match="this turn's"):
        view.stats(stale)
    fight.step(view.use("yield"))
    with pytest.raises(roguelike.UserError, match="dead"):
        view.stats(view.hero)


def test_the_legal_commands_are_those_that_are_not_refused(fight):
    view = fight.view
    cells = [(x, y) for x in range(9) for y in range(5)]
    carried = [item.id for item in view.items]
    tried = {view.wait(), *map(view.move, cells), *map(view.equip, carried)}
    tried |= {Command(action, item=one) for action in ("discard", "unequip") for one in carried}
    names = ("jab", "hum", "yield", "elixir", "pebble")
    tried |= {view.use(name, at=cell) for name in names for cell in cells}
    tried |= {view.use("polish", on=one) for one in carried}
    legal = view.commands()
    assert sorted(legal, key=repr) == sorted((c for c in tried if not view.refusal(c)), key=repr)
    assert all(fight.copy().step(command) is not None for command in legal)
    fight.step(view.use("yield"))
    assert view.commands() == []


def test_a_command_compares_and_prints(fight):
    toss = fight.view.use("pebble", at=[2, 2])
    assert repr(toss) == "Command('use', cell=(2, 2), item='pebble', ability='toss')"
    assert eval(repr(toss)) == toss != fight.view.use("pebble", at=(2, 1))


def test_a_command_keeps_its_meaning_when_the_inventory_shifts(fight):
    toss, drink = fight.view.use("pebble", at=(2, 2)), fight.view.use("elixir")
    fight.step(drink)
    assert fight.step(toss)[0]["rule"] == "items.pebble.abilities.toss"
    assert fight.view.refusal(drink) == "The hero has no `elixir`."


def test_two_items_with_one_id_are_told_apart():
    view = (fight := Fight(content_of(YARD), "yard", "hoarder")).view
    fight.step(view.move((2, 1)))
    first, second = (one for one in view.commands() if one.action == "discard")
    assert (first.item, second.item, second.which) == ("coin", "coin", (1, 0, 0))
    worn = view.items[0]
    fight.step(second)
    assert view.items == [worn]
    assert worn.equipped


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (Command("wiat"), "Did you mean `wait`"),
        (Command("move"), "cannot go there"),
        (Command("move", (40, 2)), "not on the map"),
        (Command("use", ability="jib"), "no `jib`"),
        ("wait", "not a Command"),
    ],
)
def test_a_faulty_command_is_refused_with_its_cause(fight, command, message):
    assert message in fight.view.refusal(command)
    with pytest.raises(roguelike.UserError, match=message):
        fight.step(command)
