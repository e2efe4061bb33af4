"""What `sim` counts, checked against a recount from the trace and on fights with known results."""

import csv
import json
import statistics
from collections import Counter
from pathlib import Path

import pytest

FIGHTS = 60


@pytest.fixture
def batch(siege):
    ran = siege("sim", f"--bot tactician --fights {FIGHTS} --json --trace t.jsonl --csv r.csv")
    events = [json.loads(line) for line in Path("t.jsonl").read_text().splitlines()]
    return ran.json, events, list(csv.DictReader(Path("r.csv").read_text().splitlines()))


def having(events, kind, **fields):
    return [each for each in events if each["event"] == kind and fields.items() <= each.items()]


def losses_of_hp(events):
    """Follow everyone's HP through the trace, giving each blow without its overkill."""
    hp = {}
    for event in events:
        who = (event["fight"], event.get("target_entity"))
        if event["event"] in ("spawn", "heal"):
            hp[who] = hp.get(who, 0) + event["amount"]
        elif event["event"] == "damage" and event["amount"]:
            yield event, min(hp[who], event["amount"])
            hp[who] -= event["amount"]


def status_turns(events, target):
    turns, since = 0.0, None
    for event in events:
        about_status = event.get("target") == target and event.get("name") == "rot"
        over = event["event"] == "end" or (event["event"], event.get("target")) == ("death", target)
        if about_status and event["event"] == "buff":
            since = event["time"]
        elif since is not None and (over or (about_status and event["event"] == "unbuff")):
            turns, since = turns + event["time"] - since, None
    return turns


def test_the_counts_equal_a_recount_from_the_trace(batch):
    result, events, _ = batch
    taken, dealt = Counter(), Counter()
    for event, lost in losses_of_hp(events):
        (taken if event["target"] == "hero" else dealt)[event["rule"]] += lost / FIGHTS
    for side, recount in (("damage_taken", taken), ("damage_dealt", dealt)):
        by_rule = {path: rule["per_fight"] for path, rule in result[side]["by_rule"].items()}
        assert len(recount) >= 2
        assert by_rule == pytest.approx(recount)
        assert sum(result[side]["by_source"].values()) == pytest.approx(recount.total())

    assert result["deaths"] == Counter(e["rule"] for e in having(events, "death", target="hero"))
    assert 0 < result["wins"] == len(having(events, "end", name="win")) < FIGHTS
    reached = {path: phase["fights"] for path, phase in result["phases"].items()}
    assert reached == Counter(event["rule"] for event in having(events, "phase"))
    swings = having(events, "attack", source="hero", target="warlock")
    assert result["hit_rate"] == sum("hit" in each["tags"] for each in swings) / len(swings)
    drunk, dropped = having(events, "consume"), having(events, "drop")
    assert result["consumables"]["items.tonic"]["used"] == len(drunk) / FIGHTS > 0
    assert result["drops"] == {
        "items.fang": {"per_fight": 2 * len(dropped) / FIGHTS, "fights": len(dropped)}
    }
    world_turns = sum(event["time"] for event in having(events, "end"))
    for bearer, target in (("hero", "hero"), ("boss", "warlock")):
        uptime = status_turns(events, target) / world_turns
        assert result["uptime"][bearer]["buffs.rot"] == pytest.approx(uptime)


def test_the_distributions_and_named_fights_follow_from_the_rows(batch):
    result, _, rows = batch
    assert [int(row["fight"]) for row in rows] == list(range(FIGHTS))
    turns = [int(row["hero_turns"]) for row in rows]
    length = result["length"]
    assert result["hero_turns"] == sum(turns)
    assert (length["min"], length["max"]) == (min(turns), max(turns))
    assert length["median"] == statistics.median_low(turns)
    assert sum(length["histogram"]["wins"]) == sum(result["hp_left"]["histogram"]) == result["wins"]

    wins, losses = ([row for row in rows if row["result"] == each] for each in ("win", "loss"))
    assert result["hp_left"]["mean"] == pytest.approx(
        statistics.mean(int(w["hp"]) / 40 for w in wins)
    )
    assert result["notable"] == {
        "quickest_loss": int(min(losses, key=lambda row: int(row["hero_turns"]))["fight"]),
        "median": turns.index(length["median"]),
        "closest_win": int(min(wins, key=lambda row: int(row["hp"]))["fight"]),
        "first_timeout": None,
    }


def blast(result):
    return result["marks"]["creatures.warlock.moves.blast"]


def test_a_mark_that_the_hero_could_have_left_is_avoidable_and_draws_a_warning(siege):
    result = siege("sim", "--fights 40 --json").json
    assert blast(result)["avoidable"] == blast(result)["caught"] > 40
    assert any("had time to leave" in warning for warning in result["warnings"])


def test_a_mark_too_wide_to_leave_is_not_held_against_the_bot(siege):
    wide = "--set creatures.warlock.moves.blast.area.radius=1"
    result = siege("sim", f"--fights 30 --json {wide} --set heroes.knight.speed=0").json
    assert blast(result)["caught"] > blast(result)["avoidable"] == 0
    result = siege("sim", f"--fights 30 --json {wide.replace('=1', '=4')}").json
    assert blast(result)["caught"] > blast(result)["avoidable"] == 0
    assert not any("had time to leave" in warning for warning in result["warnings"])


def test_a_longer_wind_up_gives_time_to_leave_a_wider_mark(siege):
    path = "creatures.warlock.moves.blast"
    result = siege("sim", f"--fights 20 --json --set {path}.area.radius=1 --set {path}.windup=2")
    assert blast(result.json)["avoidable"] > 0


def test_dying_with_healing_in_hand_draws_a_warning_only_if_it_is_usual(siege):
    hard = "--fights 40 --json --set heroes.knight.hp=28"
    brawler, tactician = siege("sim", hard).json, siege("sim", f"{hard} --bot tactician").json
    assert brawler["consumables"]["items.tonic"] == {"used": 0.0, "left_at_death": 1.0}
    assert any("still held tonic" in warning for warning in brawler["warnings"])
    assert tactician["losses"] > 0
    assert not any("tonic" in warning for warning in tactician["warnings"])


def test_only_an_unmarked_kill_from_full_health_is_a_one_shot(siege):
    never = "--set creatures.warlock.moves.blast.chance=0"
    swing = siege("sim", f"--fights 20 --json {never} --set creatures.warlock.damage=500").json
    assert swing["one_shots"] == {"creatures.warlock.attack": swing["losses"]}
    marked = "--set creatures.warlock.moves.blast.do.damage=500 --set creatures.warlock.damage=0"
    result = siege("sim", f"--fights 20 --json {marked} --set heroes.knight.speed=0").json
    assert (result["losses"], result["one_shots"]) == (20, {})


def test_timeouts_are_counted_apart_from_losses_and_draw_warnings(duel):
    harmless = "--set heroes.fencer.damage=0 --set creatures.troll.damage=0"
    result = duel("sim", f"--fights 20 --json {harmless} --set encounters.bout.hero_turn_limit=9")
    result = result.json
    assert (result["wins"], result["losses"], result["timeouts"]) == (0, 0, 20)
    assert (result["hero_turns"], result["notable"]["first_timeout"]) == (180, 0)
    assert ["never took damage" in each for each in result["warnings"]] == [True, False]
    assert "timed out" in result["warnings"][1]


def test_turns_without_an_enemy_in_view_are_counted(siege):
    assert siege("sim", "--fights 5 --json").json["no_enemy_in_view"] == 0.0
    dark = "--set encounters.siege.sight=1 --set creatures.warlock.speed=0"
    assert 0.0 < siege("sim", f"--fights 5 --json {dark}").json["no_enemy_in_view"] < 0.5


def test_a_batch_can_start_from_a_phase(siege):
    result = siege("sim", "--fights 10 --json --phase fury").json
    assert result["phases"]["creatures.warlock.phases.fury"] == {"fights": 10, "mean_turn": 0.0}
    assert result["damage_dealt"]["by_target"]["creatures.warlock"] <= 20
