import json
import random

import pytest

from roguelike.cli.main import main
from roguelike.engine.systems.turns.commands import MOVE, USE, WAITING, Command
from roguelike.errors import UserError
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.replays import KEYFRAME_EVERY, first_difference, read_replay, record
from roguelike.game.session.session import Session
from roguelike.game.storage.formats import NewerFormatError
from tests.game.world import MOD, POND, play, state, trail

HARDY = "heroes.scout.hp=5000"


def recorded(tmp_path, content=None):
    session = Session(content or trail(), POND, replay=tmp_path / "fight.jsonl")
    session.on_change = session.flush_replay
    session.flush_replay()
    return session


def waited(tmp_path, turns):
    session = recorded(tmp_path, trail(HARDY))
    for _ in range(turns):
        session.perform(WAITING)
    return session


def test_a_game_with_refused_and_undone_commands_replays_exactly(tmp_path):
    session = recorded(tmp_path, trail(HARDY))
    chance = random.Random(1)
    refused = undone = 0
    while not session.over:
        here = session.fight.hero.position.cell
        if chance.random() < 0.15:
            undone += session.can_undo
            session.undo()
        elif chance.random() < 0.5:
            play(session, 1)
        else:
            wild = [Command(MOVE, here + chance.choice(session.fight.grid.around)), Command(USE)]
            refused += session.perform(chance.choice(wild)) is not None
    replay = read_replay(session.replay)
    assert refused > 3
    assert undone > 1
    assert replay.frames == session.frames
    assert first_difference(trail(HARDY), replay) is None


def test_undo_gives_back_each_earlier_state():
    session = Session(trail(HARDY), POND)
    states = []
    for _ in range(20):
        states.append(state(session))
        session.perform(WAITING)
    while states:
        session.undo()
        assert state(session) == states.pop()
    assert not session.can_undo


def test_there_is_no_undo_outside_practice():
    session = play(Session(trail(), POND, practice=False), 3)
    session.undo()
    assert session.fight.hero_turns == 3


def test_a_branch_starts_at_its_step_and_leaves_the_original_alone(tmp_path):
    session = play(Session(trail(), POND, practice=False))
    branch = session.branch(4, tmp_path / "branch.jsonl")
    assert state(branch) == state(play(Session(trail(), POND), 4))
    play(branch).flush_replay()
    assert read_replay(branch.replay).frames == session.frames
    assert branch.can_undo


def test_a_rule_that_runs_away_costs_the_turn_and_not_the_game():
    loop = "{when: hurt, do: [{heal: 99}, {damage: {amount: 1, who: self}}]}"
    session = play(Session(trail(f"creatures.tortoise.rules.echo={loop}"), POND), 1)
    bot = session.content.make_bot("brawler", "pond")
    for _ in range(20):
        before = state(session)
        if refusal := session.perform(bot.choose(session.view)):
            break
    assert "creatures.tortoise.rules.echo" in refusal
    assert state(session) == before


def test_a_fault_in_what_is_shown_costs_the_turn_and_keeps_the_replay_whole(tmp_path):
    content = trail("creatures.tortoise.intent={if: 1 / (2 - turn) > 0, text: waits}")
    session = recorded(tmp_path, content)
    session.perform(WAITING)
    before = state(session)
    assert "creatures.tortoise.intent" in session.perform(WAITING)
    assert state(session) == before
    assert len(session.undo_history.commands) == len(read_replay(session.replay).frames) - 1 == 1


def test_a_simulated_fight_leaves_a_replay(tmp_path):
    setup = FightSetup("pond", "scout", 9, timed=True)
    record(tmp_path / "sim.jsonl", trail(), setup, trail().make_bot("tactician", "pond"))
    replay = read_replay(tmp_path / "sim.jsonl")
    assert (replay.setup, replay.frames[-1].picture.result) == (setup, "win")
    assert first_difference(trail(), replay) is None


def test_changed_rules_are_noticed_at_the_step_where_they_first_matter(tmp_path):
    session = play(recorded(tmp_path))
    said = next(at for at, one in enumerate(session.frames) if "It snaps!" in str(one.events))
    changed = trail("creatures.tortoise.phases.cross.do.say=It bites!")
    assert first_difference(changed, read_replay(session.replay)) == said


def test_only_keyframes_hold_the_whole_picture(tmp_path):
    session = waited(tmp_path, KEYFRAME_EVERY + 5)
    lines = [json.loads(line) for line in session.replay.read_text().splitlines()[1:]]
    assert [line["step"] for line in lines if "picture" in line] == [0, KEYFRAME_EVERY]
    assert not any("ground" in line.get("changes", {}) for line in lines)


def test_a_replay_cut_off_in_mid_line_keeps_the_turns_before(tmp_path):
    session = waited(tmp_path, 6)
    session.replay.write_bytes(session.replay.read_bytes()[:-20])
    assert read_replay(session.replay).frames == session.frames[:-1]


@pytest.mark.parametrize(
    "damage",
    [
        "\x00\xff{{",
        "[]",
        '{"step":10,"command":null,"events":[],"changes":{"ground":{"length":2,"at":{"1":[0]}}}}',
        '{"step":10,"command":null,"events":[],"changes":{"terrain":[]}}',
        '{"step":10,"command":null,"events":[],"changes":{"lit":{"length":99999999999,"at":{}}}}',
        '{"step":10,"command":null,"events":[],"changes":{"marks":[["x",1,1,[[99,99]]]]}}',
        "[" * 100_000,
    ],
    ids=["noise", "list", "ragged", "no terrain", "long", "off the map", "deep"],
)
def test_a_damaged_line_loses_only_the_turns_up_to_the_next_keyframe(tmp_path, damage):
    session = waited(tmp_path, KEYFRAME_EVERY + 5)
    lines = session.replay.read_text().splitlines()
    lines[1 + 10] = damage
    session.replay.write_text("\n".join(lines))
    replay = read_replay(session.replay)
    assert replay.frames == session.frames[:10] + session.frames[KEYFRAME_EVERY:]
    assert (replay.intact, replay.damaged_lines) == (10, 1)


@pytest.mark.parametrize("text", ["", "hello", "{}", '{"format":"bossrush-save","version":1}'])
def test_a_file_that_is_no_replay_is_named(tmp_path, text):
    (tmp_path / "odd").write_text(text)
    with pytest.raises(UserError, match="odd is not a bossrush replay"):
        read_replay(tmp_path / "odd")


def test_a_replay_from_a_newer_version_is_refused(tmp_path):
    (tmp_path / "new").write_text('{"format":"bossrush-replay","version":2}')
    with pytest.raises(NewerFormatError, match="version 2"):
        read_replay(tmp_path / "new")


@pytest.mark.parametrize(
    ("setting", "status", "words"),
    [
        ("creatures.mole.hp=1", 0, "replays exactly"),
        ("creatures.tortoise.hp=71", 1, "from turn 0 on"),
    ],
)
def test_the_check_command_tells_whether_the_rules_still_give_the_fight(
    tmp_path, capsys, setting, status, words
):
    session = play(recorded(tmp_path))
    with pytest.raises(SystemExit) as caught:
        main(["replay", str(session.replay), "--check", "--mod", str(MOD), "--set", setting])
    assert caught.value.code == status
    assert words in "".join(capsys.readouterr())
