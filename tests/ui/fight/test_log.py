"""The log tells a turn in a line or two, and keeps the whole of it under `m`."""

from tests.ui.player import playing

BRAWL = """
    creatures:
      boss:
        hp: 30
        speed: 0
        phases: {angry: {starts: health <= 70%}}
      rat: {hp: 10, damage: 2, accuracy: 9999, drops: gold}
      bat: {hp: 99, damage: 3, accuracy: 9999}
      blind: {hp: 99, damage: 3, accuracy: 0}
      viper:
        hp: 99
        damage: 4
        accuracy: 10
        rules: {venom: {when: hit, once: true, do: {apply: {buff: dazed, turns: 9}}}}
      hound: {hp: 99, moves: {bite: {do: {damage: {amount: 1, who: bat}}}}}
      chatter:
        hp: 99
        speed: 0
        rules: {talk: {when: turn, do: {say: "It is turn {turn}."}}}
    buffs:
      dazed: {harmful: true}
      hungry_again: {name: hungry, description: You no longer heal.}
    items:
      petard:
        abilities: {throw: {aim: cell, do: throw}}
        rules:
          fuse:
            when: land
            do:
              - later: {turns: 1, name: petard, area: {radius: 1}, do: {attack: {damage: 5}}}
              - consume
"""
LEGEND = {"B": "boss", "r": "rat", "b": "bat", "n": "blind", "v": "viper", "c": "chatter"}


def brawl(drawing, **staging):
    return playing(drawing, LEGEND | {"h": "hound"}, mod=BRAWL, **staging)


def test_a_blow_is_told_before_what_it_inflicts():
    assert brawl("#@v#").press(".").log[-1] == "Viper hits you for 4. You are dazed."


def test_the_blows_of_a_crowd_are_summed_and_its_misses_kept_for_the_page():
    player = brawl("#rrb#\n#n@n#", hero={"evasion": 1}).press(".")
    assert player.log[-1] == "Rat and Bat hit you for 7."
    assert "m for more" in player.text
    page = player.press("m").words
    assert "Rat hits you twice for 4." in page and "Blind misses you (x2)." in page


def test_a_miss_is_told_when_nothing_else_happened():
    assert brawl("#n@#", hero={"evasion": 99}).press(".").log[-1] == "Blind misses you."


def test_a_kill_is_one_sentence_and_the_drop_is_left_out():
    player = brawl("#@r#").press("right")
    assert player.log[-1] == "You kill Rat."
    assert "Rat drops" in player.press("m").words


def test_a_quarrel_between_monsters_is_left_out():
    player = brawl("#@....hb#").press(".")
    assert not any("hits" in row for row in player.log)
    assert "Hound hits Bat for 1 (bite)." in player.press("m").words


def test_a_phase_stays_in_sight_after_its_line_has_scrolled_off():
    player = brawl("#c@B#", boss="boss").press("right", *"." * 10)
    assert player.log[0] == "Boss enters a new phase: angry!"
    assert "You hit Boss" not in player.text
    assert "phase: angry" in player.sidebar
    assert "enters a new phase" not in player.press(".", ".").text


def test_the_death_of_one_of_two_bosses_stays_in_sight():
    player = brawl("#B.c@B#", boss="boss", hero={"damage": 99}).press("right", *"." * 10)
    assert player.log[0] == "Boss dies."


def test_a_bomb_that_hurts_nobody_still_goes_off():
    player = brawl("#@.....#", hero={"gear": {"petard": 1}})
    player.press("t", "a", *["right"] * 4, "enter", ".")
    assert "Petard goes off, and hits nobody." in " ".join(player.log)


def test_what_a_mark_with_no_attacker_does_to_the_boss_is_told_in_a_busy_turn():
    rockfall = "{when: turn, do: {later: {turns: 1, area: {under: self}, do: {damage: 2}}}}"
    mod = BRAWL.replace("speed: 0", f"speed: 0\n        rules: {{rocks: {rockfall}}}", 1)
    player = playing("#ccc@B#\n#..rbv#", LEGEND, mod=mod, boss="boss").press(".", ".")
    assert "Boss takes 2 from rocks." in " ".join(player.log[-4:])


def test_the_heros_own_bomb_is_named_when_it_hurts_the_hero():
    player = brawl("#@.....#", hero={"gear": {"petard": 1}})
    player.press("t", "a", "right", "enter", ".")
    assert "Your own petard hurts you for 5." in " ".join(player.log)


def test_hunger_is_told_and_ends_a_rest_that_would_heal_nothing():
    starve = {
        "when": "turn",
        "if": "turn == 3",
        "do": {"apply": {"buff": "hungry_again", "who": "self"}},
    }
    wound = {"when": "spawn", "do": {"damage": {"amount": 5, "who": "self"}}}
    player = brawl("#@#", hero={"rules": {"starve": starve, "wound": wound}}).press("R")
    assert player.log[-2:] == ["You are hungry.", "You stop: hungry."]
    assert "Hungry" in player.sidebar and player.picture.turn == 3
    assert player.press("R").log[-1] == "You stop: resting does not heal you."
    assert player.picture.turn == 23


def test_what_one_creature_prepares_is_one_sentence_and_a_passing_guard_none():
    mod = """
        buffs: {guarding: {turns: 1}}
        creatures:
          witch:
            hp: 9
            moves:
              hex:
                windup: 3
                area: {radius: 1}
                warn: {later: {turns: 3, name: hail, area: {radius: 2}, do: {damage: 1}}}
                do: {damage: 1}
    """
    guard = {
        "abilities": {"guard": {"time": 2, "do": {"apply": {"buff": "guarding", "who": "self"}}}}
    }
    player = playing("#@W#", {"W": "witch"}, mod=mod, hero=guard).press("S")
    assert player.log[-1] == "You use Guard. Witch prepares hex and hail!"
    assert "You are no longer guarding." in player.press("m").words


def test_the_jump_at_the_end_of_a_windup_is_not_called_a_teleport():
    leap = "{once: true, windup: 1, area: {ring: 1, around: target}, do: {teleport: area}}"
    mod = f"creatures: {{toad: {{hp: 9, moves: {{leap: {leap}}}}}}}"
    player = playing("#.@....T#", legend={"T": "toad"}, mod=mod).press(".", ".")
    assert player.picture.figures[0].cell[0] <= 3 and "prepares leap" in player.text
    assert "teleport" not in player.text and "Nobody" not in player.text


def test_what_a_potion_healed_is_told_in_the_busiest_turn():
    speech = {"when": "turn", "do": {"say": "The walls groan and the floor heaves. " * 3}}
    hero = {"hp": 100, "gear": {"potion_of_healing": 1}}
    wound = {"when": "start", "do": {"set": {"hp": 40}}}
    player = playing("#@#", hero=hero, rules={"speak": speech, "wound": wound}).press("A")
    assert "You drink the potion of healing. You heal 60." in " ".join(player.log)


def test_the_rule_of_an_item_goes_by_the_items_name():
    mod = """
    items: {mirror_shard: {rules: {flash: {when: hurt, do: {damage: 2}}}}}
    creatures: {imp: {hp: 9, damage: 1}}
    """
    player = playing("#@i#", {"i": "imp"}, mod=mod, hero={"gear": {"mirror_shard": 1}}).press(".")
    assert "You hit Imp for 2 (mirror shard)." in " ".join(player.log)


def test_a_creature_that_is_killed_unseen_is_not_named():
    mod = "creatures: {ghost: {hp: 1, speed: 0, flags: [invisible]}}"
    rules = {"haunt": {"when": "start", "do": {"summon": {"creature": "ghost", "at": {"ring": 1}}}}}
    assert playing("#@.#", mod=mod, rules=rules).press("right").log[-1] == "You kill something."
