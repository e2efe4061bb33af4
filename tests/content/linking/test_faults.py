"""Bodies, projectiles, areas and resources that cannot be: each gets a fault at its place."""

import json

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError


def move(**keys):
    return {"moves": {"m": keys}}


@pytest.mark.parametrize(("keys", "place", "message"), [
    ({"size": 5}, "size", "4"),
    ({"segments": 33}, "segments", "32"),
    ({"size": 2, "segments": 2}, "segments", "leave `size` out"),
    ({"size": 2, "art": "12345\n1"}, "art", "2 rows of at most 4"),
    ({"size": 2, "art": "鬼\n1"}, "art", "one column wide"),
    ({"art": "x"}, "art", "`size` of 2"),
    ({"vars": {"heat": {"show": "bar"}}}, "vars.heat.show", "needs a `max`"),
    ({"vars": {"heat": {"max": "1..3"}}}, "vars.heat.max", "cannot be random"),
    ({"numbers": {"n": "1 / (2 - 2)"}, "rules": {"r": {"when": "turn", "every": "n"}}},
     "rules.r.every", "divides by zero"),
    ({"phases": {"p": {"starts": "turn > 3", "gate": True}}}, "phases.p.gate", "A gate needs"),
    ({"intent": {"if": "cooldown(nope) > 1", "text": "x"}}, "intent.if", "no rule, move"),
    (move(cost={"steam": 1}), "moves.m.cost.steam", "no creature variable `steam`"),
    (move(cost={"target.hp": 1}), "moves.m.cost.target.hp", "paid from"),
    (move(follows=True), "moves.m.follows", "needs a `windup`"),
    (move(area={"ring": 1, "leave_exit": 1}), "moves.m.area.leave_exit", "Only a mark"),
    (move(area={"pattern": "xx"}), "moves.m.area.pattern", "one `@`"),
    (move(area={"pattern": "@" + "x" * 41}), "moves.m.area.pattern", "41 by 41"),
    (move(area={"ring": 1, "around": {"rng": 1}}), "moves.m.area.around.rng", "`ring`"),
    (move(area={"line": 1, "toward": "nort"}), "moves.m.area.toward", "`north`"),
    (move(do={"launch": {"count": 65}}), "moves.m.do.0.launch.count", "at most 64"),
    (move(do={"arena": "..\n."}), "moves.m.do.0.arena", "ragged"),
    (move(do={"arena": "q"}), "moves.m.do.0.arena", "`q` is no terrain's symbol"),
])  # fmt: skip
def test_a_fault_names_its_cause_and_place(keys, place, message):
    with pytest.raises(ContentError) as raised:
        load_text(json.dumps({"creatures": {"boss": {"hp": 9} | keys}}, ensure_ascii=False))
    (fault,) = raised.value.faults
    assert (fault.path, bool(fault.location)) == (f"creatures.boss.{place}", True)
    assert message in fault.message


def test_a_hero_fills_one_cell():
    with pytest.raises(ContentError, match="A hero fills one cell"):
        load_text("heroes: {titan: {hp: 9, size: 2}}")
