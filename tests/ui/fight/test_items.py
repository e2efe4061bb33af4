from roguelike.engine.storage.snapshot import write_fight
from roguelike.ui.toolkit.inputs import Key
from tests.ui.player import playing

KIT = """
    creatures:
      foe: {glyph: F, hp: 100, speed: 0, evasion: 10, flags: [vigilant]}
    items:
      tonic:
        stacks: true
        abilities: {drink: {consumes: true, do: {heal: 5}, advice: {heal: 1}}}
      rod:
        charges: 2
        abilities: {zap: {aim: cell, charges: 1, area: {shot: 9, toward: spot}, do: {damage: 7}}}
      grenade:
        stacks: true
        abilities: {throw: {aim: cell, do: throw}}
        rules:
          burst:
            when: land
            area: {radius: 1}
            do: [{damage: {amount: 9, who: area}}, consume]
      stick: {slot: weapon, damage: 2..4}
      cleaver: {slot: weapon, damage: 6..9, attack_delay: 2, binds: true}
      strop:
        abilities:
          read:
            aim: item
            accepts: item.is(stick)
            consumes: true
            do: {with_item: {item: chosen, do: {add: {item.level: 1}}}}
"""
RANGE = """
    #########
    #.......#
    #@...F..#
    #.......#
    #..F....#
    #########
"""


def equipped_with(*items, **hero):
    gear = {item: 2 if item in ("tonic", "grenade") else 1 for item in items}
    return playing(RANGE, {"F": "foe"}, mod=KIT, hero={"gear": gear, **hero})


def healths(player):
    return [figure.hp for figure in player.picture.figures]


def test_the_drink_key_offers_only_what_can_be_drunk():
    player = equipped_with("rod", "tonic").press("q")
    assert "a ? Tonic x2" in player.text and "? Rod" not in player.text
    assert "You drink the tonic." in player.press("a").text
    assert "You have nothing to read." in player.press("r").text


def test_a_quick_slot_keeps_its_place_when_its_stack_runs_out():
    player = equipped_with("rod", "tonic").press("A", "A", "A")
    assert player.picture.turn == 2 and "You have no tonic left." in player.text
    assert "S Rod" in player.text and "2/2" in player.text


def test_a_quick_slot_can_be_chosen_and_is_remembered():
    player = equipped_with("rod", "tonic").press("i", "a", "=", "F")
    assert "F Rod" in player.text and "S Rod" not in player.text
    assert player.app.profile.slots == {"test_hero": {"slot_4": "items.rod.abilities.zap"}}


def test_aiming_starts_on_the_nearest_enemy_shows_the_line_and_cycles():
    player = equipped_with("rod").press("z", "a")
    assert player.shown_at((2, 3))[0] == "*" and "You: 100% hit, 7 dmg, kills in 15+" in player.text
    player.press("tab")
    assert [player.shown_at((x, 2))[0] for x in (2, 3, 4, 7)] == ["*", "*", "*", "."]
    assert healths(player.press("enter")) == [93, 100]


def test_the_fire_key_aims_the_same_at_the_same_enemy_again():
    player = equipped_with("rod").press("z", "a", "tab", "enter", "f", "f")
    assert healths(player) == [86, 100]
    assert "It takes 1 charge, and has 0." in player.press("S").text


def test_aiming_shows_the_area_and_warns_if_the_hero_is_in_it():
    player = equipped_with("grenade").press("t", "a", "tab")
    assert [player.shown_at((x, 1))[0] for x in range(3, 8)] == list(".***.")
    assert "caught" not in player.text
    assert "You would be caught in it." in player.press("left", "left", "left").text


def test_looking_aiming_and_menus_change_nothing_in_the_fight():
    player = equipped_with("rod", "grenade", "stick", "cleaver", "tonic")
    before = write_fight(player.session.fight)
    player.press("x", "enter", "escape", "tab", "escape", "t", "a", "tab", "up", "escape")
    player.press("i", "down", "down", "down", "enter", "escape", "@", "escape", "a", "escape")
    assert write_fight(player.session.fight) == before


def test_an_items_page_compares_it_with_what_is_equipped():
    words = equipped_with("stick", "cleaver").press("i", "b").words
    assert "If equipped in place of stick:" in words
    assert "Damage 2-4 → 6-9 better" in words and "Turns an attack 1 → 2 worse" in words


def test_what_cannot_be_taken_off_asks_first():
    player = equipped_with("stick", "cleaver").press("e", "b")
    assert "can never be taken off" in player.words
    assert player.press("enter").session.fight.hero.inventory.weapon.kind.id == "stick"
    assert player.press("e", "b", "y").session.fight.hero.inventory.weapon.kind.id == "cleaver"


def test_an_ability_that_works_on_an_item_offers_only_those_it_accepts():
    player = equipped_with("stick", "rod", "strop").press("r", "a")
    assert "a ? Stick" in player.text and "? Rod" not in player.text
    assert "Stick +1" in player.press("a").text


def test_a_class_ability_is_used_from_its_menu_and_may_ask_first():
    roar = {"confirm": "It is loud.", "cooldown": 9, "do": {"damage": {"amount": 1, "who": "foe"}}}
    player = equipped_with(abilities={"roar": roar}).press("a", "a")
    assert "It is loud." in player.text
    assert healths(player.press("y")) == [99, 99]
    assert "ready again in" in player.press("a").text


def test_two_ways_to_read_one_item_are_told_apart():
    ways = "{fury: {tags: read, do: {heal: 1}}, calm: {tags: read, do: {heal: 2}}}"
    player = playing(
        "#@#", mod=f"items: {{primer: {{abilities: {ways}}}}}", hero={"gear": {"primer": 1}}
    )
    assert "a Fury primer" in player.press("r").text and "b Calm primer" in player.text


def test_the_heros_own_leap_is_not_called_a_teleport():
    player = equipped_with(abilities={"leap": {"aim": "cell", "do": {"teleport": "spot"}}})
    player.press("a", "a", "up", "enter")
    assert player.picture.hero.cell == (3, 3)
    assert "You use Leap." in player.text and "teleport" not in player.text


def test_all_can_still_be_read_once_the_hero_is_dead():
    doom = {"when": "step", "do": {"kill": "self"}}
    player = equipped_with("stick", "rod", rules={"doom": doom}).press("up")
    assert "Defeat." in player.text
    assert "Stick" in player.press("i", "a").text
    assert "0/100000 HP" in player.press("escape", "@").text
    assert "Foe" in player.press("escape", "x", "enter").text


def test_a_formula_that_fails_in_a_menu_is_named_and_the_game_goes_on():
    mod = """
        items:
          dud:
            slot: weapon
            damage: 1 / item.level
            abilities: {zap: {charges: 1 / item.level, do: {heal: 1}}}
    """
    player = playing("#@.#", mod=mod, hero={"gear": {"dud": 1}})
    player.backend.inputs.extend(map(Key, ["S", "i", "right"]))
    player.app.run(player.app.screens.pop())
    assert "items.dud.abilities.zap" in player.text and "items.dud.damage" in player.text
    assert player.picture.hero.cell == (2, 0)


def test_an_item_can_be_dropped_from_its_page():
    player = equipped_with("tonic").press("i", "a", "-", "right")
    assert player.shown_at((1, 2))[0] == "?" and "You carry nothing." in player.press("i").text


def test_the_first_slot_takes_the_best_heal_whatever_the_order_in_the_pack():
    hero = {"gear": {"potion_of_mending": 1, "potion_of_healing": 1}}
    assert playing("#@#", hero=hero).screen.play.slots.names["slot_1"] == "potion of healing"
