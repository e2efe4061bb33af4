import roguelike

MOD = """
heroes: {squire: {hp: 50, damage: 1}}
creatures:
  adder: {hp: 999, damage: 0, accuracy: 1000000, rules: {bite: {when: hit, do: {apply: poison}}}}
  post: {hp: 999, speed: 0}
terrain: {rug: {}}
encounters:
  pit:
    boss: adder
    hero: squire
    arena: {legend: {A: adder}, map: "#@A#"}
  hall:
    boss: post
    hero: squire
    hero_turn_limit: 40
    arena: {legend: {P: post, r: rug}, map: "#r@..P#"}
"""
PACING = {"encounters.hall.tactics.moves.back": {"do": {"go_to": "rug"}}}


def statistics(write, encounter, settings=None):
    content = roguelike.load(write(MOD), settings)
    return roguelike.simulate(content, encounter, fights=20).statistics


def test_damage_over_time_is_credited_to_whoever_applied_it(write):
    taken = statistics(write, "pit")["damage_taken"]
    assert taken["by_source"] == {"creatures.adder": 50}
    assert list(taken["by_rule"]) == ["buffs.poison.rules.sicken"]


def test_a_bot_that_walks_back_and_forth_is_noticed(write):
    assert "paced between two cells" in str(statistics(write, "hall", PACING)["warnings"])
    assert "paced" not in str(statistics(write, "hall")["warnings"])
