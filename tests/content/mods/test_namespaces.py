"""A mod with `namespace` writes its ids bare, and they are stored in full."""

import json
import re
from textwrap import dedent

import pytest
import yaml

import roguelike
from roguelike.content.catalog import load, load_text
from roguelike.content.describing.page import page_of
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export, load_data
from roguelike.content.mods.mod import open_mod
from roguelike.content.mods.shipped import resolve_text
from roguelike.lab.debugging.scenes import tests_in as written_in
from roguelike.lab.debugging.verdicts import run_test

# `$` is the prefix. Several ids are also the game's: goo, poison, water, dart, sting.
SEA = """\
rules:
  $sting: {when: hit, do: {apply: $poison}}
moves:
  $call: {if: count($slime) < 2, cooldown: 3, do: {summon: $slime}}
buffs:
  $poison: {turns: 3, harmful: true, modify: {$dart.hurt: value + 1}}
terrain:
  $water: {glyph: w}
  $reef: {burns_to: $water}
items:
  $dart:
    numbers: {hurt: 2}
    tags: [sea_gift]
    description: "It deals {hurt}, and you have {carries($dart)}."
    abilities:
      jab: {aim: creature, if: not has($poison) and carries($gift), do: {damage: hurt}}
creatures:
  $slime:
    hp: 5
    tags: [undead]
    immune: [$poison, fire]
    rules: {sting: {extends: $sting}}
    drops: [$dart, {item: $dart, if: standing_on($water)}]
  $big_slime: {extends: $slime, tags: [$slime], statuses: [$poison], gear: {$dart: 1}}
  $goo:
    hp: 20 + $dart.hurt
    moves:
      call: {extends: $call}
      hop:
        if: target.has($poison) and distance($slime) > 1 and count(enemies) > 0
        area: {radius: 1, around: {under: $slime}, terrain: $water}
        do:
          - teleport: {around: $slime}
          - one_of: [{cure: [$poison]}, {weight: 2, do: {heal: {amount: 1, who: $slime}}}]
          - {if: hp > 3, say: "{count($slime)} slimes, count(slime).", else: {give: $dart}}
heroes:
  $diver: {hp: 90, damage: 5, accuracy: 100, gear: {$dart: 1}}
bots:
  $timid: {targets: {$slime: 3, boss: 0}, moves: {hit: {do: [attack, approach]}}}
encounters:
  $pool:
    boss: $goo
    hero: $diver
    win: count($goo) == 0
    par: {heroes: {$diver: {gear: {$dart: 2}}}}
    tactics:
      avoid: {near: $slime, not: $water}
      heroes: {$diver: {moves: {wade: {if: has($poison), do: {go_to: [$water, safe]}}}}}
    arena:
      legend: {G: $goo, s: {creature: [$slime], terrain: $reef}, w: [$water, floor]}
      map: "#@.wsG.#"
  $cave:
    extends: $pool
    arena: {map: null, generate: {kind: cave, place: {$goo: 1, $water: 3}}}
mutators:
  $tide:
    patch: {creatures.$slime.hp: value + count($goo), encounters: {$pool.par.gear.$dart: 1}}
campaigns:
  $voyage:
    route: {$pool: {}, again: {encounter: $cave, prizes: $dart}}
    mutators: $tide
    usable: $gift
patch:
  creatures.$goo.moves.hop.do.0.teleport.around: $big_slime
  creatures.$goo.moves.hop.do.+: [{apply: $poison}]
  creatures.rat_boss.drops.+: $dart
  "*.$big_slime.rules.sting.if": has($poison)
  creatures.$goo.*.call.if: count($slime) < 3
  mutators.$tide.patch.items.$dart.price: 4
tests:
  calls:
    encounter: $pool
    patch: {creatures.$slime.accuracy: 0}
    given: {$slime.hp: 4, boss.hp: 9}
    play: [{wait: 1}, {expect: {that: hp <= 5, of: $slime}}]
    fired: [$goo.call, creatures.$goo.moves.call]
    expect: count($slime) > 1
"""
MANIFEST = "mod: {id: deep_sea, namespace: sea}\n"
BARE, FULL = MANIFEST + SEA.replace("$", ""), SEA.replace("$", "sea_")


def written(text):
    resolved = resolve_text(text)
    assert resolved.faults == []
    return json.loads(json.dumps(resolved.written).replace(', "x-namespace": "sea"', ""))


def faults_of(text):
    with pytest.raises(ContentError) as raised:
        load_text(MANIFEST + text)
    return raised.value.faults


def test_bare_names_give_what_full_ids_give():
    assert written(BARE) == written(FULL) == written(MANIFEST + FULL)


def test_the_tests_of_a_mod_use_its_names(tmp_path):
    path = tmp_path / "sea.yaml"
    path.write_text(BARE)
    (test,) = written_in([open_mod(path)])
    assert test.written == yaml.safe_load(FULL)["tests"]["calls"]
    verdict = run_test(load([path]), test, seeds=2)
    assert verdict.passed == 2, verdict.faults


def test_two_mods_both_have_a_slime(tmp_path):
    for name, hp in (("sea", 5), ("bog", 7)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "mod.yaml").write_text(f"mod: {{id: {name}, namespace: {name}}}")
        (tmp_path / name / "a.yaml").write_text(SEA.replace("$", "").replace("sea_", f"{name}_"))
        (tmp_path / name / "b.yaml").write_text(f"patch: {{creatures.slime.hp: {hp}}}")
    content = load([tmp_path / "sea", tmp_path / "bog"])
    assert content.model("creatures", "sea_big_slime").hp.number == 5
    assert content.model("creatures", "bog_big_slime").hp.number == 7
    events = roguelike.Fight(content, "bog_pool").events
    assert {each["target"] for each in events if each["event"] == "spawn"} >= {
        "bog_goo",
        "bog_slime",
    }


def test_names_outside_the_mod():
    text = """\
creatures:
  goo: {extends: goo, moves: {call: {do: {summon: [goo, base_goo, poison_goo]}}}}
  boss:
    hp: 1
    rules: {wade: {when: turn, if: standing_on(water), do: {heal: {amount: 1, who: boss}}}}
  water: {hp: 1, tags: [fire]}
heroes:
  warrior: {extends: warrior, form_of: warrior}
patch: {creatures.base_goo.xp: 77}
"""
    sections = load_text(MANIFEST + text).resolved.sections
    creatures = sections["creatures"]
    assert creatures["goo"]["xp"] == creatures["sea_goo"]["xp"] == 77
    assert creatures["sea_goo"]["moves"]["call"]["do"][0]["summon"] == [
        "sea_goo",
        "goo",
        "poison_goo",
    ]
    wade = creatures["sea_boss"]["rules"]["wade"]
    assert (wade["if"], wade["do"][0]["heal"]["who"]) == ("standing_on(water)", "boss")
    assert creatures["sea_water"]["tags"] == ["fire"]
    assert sections["heroes"]["sea_warrior"]["form_of"] == "warrior"


def test_a_mod_can_join_a_shipped_namespace():
    content = load_text("mod: {id: more, namespace: descent}\ncreatures: {imp: {extends: goo}}")
    assert content.model("creatures", "descent_imp").size == 2


def test_saved_content_keeps_ids_and_names():
    content = load_text(BARE)
    saved = load_data(json.loads(json.dumps(export(content, []))))
    assert saved.resolved.sections == content.resolved.sections
    names = [saved.creature(name).name for name in ("sea_slime", "sea_big_slime")]
    assert names == ["Slime", "Big Slime"]


@pytest.mark.parametrize(("mod", "prefix"), [(BARE, "sea"), ("", "descent")])
def test_no_sentence_has_the_prefix(mod, prefix):
    content = load_text(mod)
    said = [
        f"{line.label} {line.text}"
        for section in ("creatures", "heroes", "items", "buffs", "terrain", "encounters")
        for name in content.ids(section)
        if name.startswith(prefix)
        for line in page_of(content, section, name)
    ]
    said += [each.name for each in content.book.by_path.values() if "." not in each.name]
    assert len(said) > 20
    # Formulas keep full ids. Those in braces are worked out for the screen.
    assert [
        text for text in said if re.search(rf"{prefix}[ _]", re.sub("{.*?}|`.*?`", "", text))
    ] == []


def test_a_refusal_has_no_prefix():
    (jab,) = load_text(BARE).item("sea_dart").trait.abilities
    lines = " ".join(piece for line in jab.refusals for piece in line.text.pieces)
    assert "poison" in lines and "gift" in lines and "sea" not in lines


@pytest.mark.parametrize(
    "wrong",
    [
        "  eel: {hp: 1, moves: {call: {do: {summon: slme}}}}",
        "  eel: {hp: 1, moves: {call: {if: count(slime) > count(slme), do: leave}}}",
        "  eel: {extends: slme}",
        "patch: {creatures.slme.hp: 2}",
    ],
)
def test_a_fault_points_at_what_was_written(wrong):
    (fault,) = faults_of(f"creatures:\n  slime: {{hp: 1}}\n{wrong}")
    assert fault.location.text == wrong
    assert "`slme`" in fault.message
    assert fault.message.endswith("Did you mean `sea_slime`?")


def test_an_id_written_both_ways_is_a_fault():
    (fault,) = faults_of("creatures:\n  eel: {hp: 1}\n  sea_eel: {hp: 2}")
    assert (fault.location.line, "both stand for `sea_eel`" in fault.message) == (4, True)


@pytest.mark.parametrize("namespace", ["base", "deep sea", "sea.", "sea_", "7", "[sea]"])
def test_a_bad_namespace_is_refused(tmp_path, namespace):
    path = tmp_path / "sea.yaml"
    path.write_text(f"mod: {{id: sea, namespace: {namespace}}}")
    (fault,) = open_mod(path).faults
    assert fault.path == "mod.namespace"


@pytest.mark.parametrize(
    ("steps", "message"),
    [(".*" * 50, "matches nothing"), (".do" * 50_000, "too deep")],
    ids=["stars", "long"],
)
def test_a_hopeless_path_is_refused(steps, message):
    (fault,) = faults_of(f"patch:\n  ? creatures.goo.moves.pump_up{steps}\n  : 1")
    assert message in fault.message


def test_an_items_number_comes_before_that_of_a_move_with_its_name_elsewhere():
    mod = """
        mod: {id: sea, namespace: sea}
        items:
          dart: {numbers: {hurt: 2}}
          barb: {description: "Adds to {dart.hurt}.", modify: {dart.hurt: value + 1}}
        creatures:
          eel:
            hp: 5
            description: "Spits for {dart.hurt}."
            moves: {dart: {numbers: {hurt: 7}, do: {damage: hurt}}}
    """
    sections = load_text(dedent(mod)).resolved.sections
    assert list(sections["items"]["sea_barb"]["modify"]) == ["sea_dart.hurt"]
    assert sections["items"]["sea_barb"]["description"] == "Adds to {sea_dart.hurt}."
    assert sections["creatures"]["sea_eel"]["description"] == "Spits for {dart.hurt}."
