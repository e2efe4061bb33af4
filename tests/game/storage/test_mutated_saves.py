"""Mutators in saves, undo, replays and campaigns."""

import json

import pytest

from roguelike.content.exporting import export, load_data
from roguelike.engine.systems.turns.commands import WAITING
from roguelike.errors import UserError
from roguelike.game.game import Game
from roguelike.game.resume import resume_latest
from roguelike.game.session.replays import first_difference, read_replay
from tests.game.world import POND, resumed, state, trail

ON = ("thick_hides", "blood_price")
HARDY = "heroes.scout.hp=5000"
OWN = "campaigns.trail.mutators=[thick_hides]"


def waited(root, turns):
    game = Game.single(trail(HARDY).with_mutators(ON), root, POND)
    game.save()
    for _ in range(turns):
        assert game.session.perform(WAITING) is None
    game.close()
    return game


def test_a_resumed_game_goes_on_under_its_mutators_and_can_undo(tmp_path):
    waited(tmp_path / "left", 15)
    whole, session = waited(tmp_path / "whole", 25).session, resumed(tmp_path / "left").session
    for _ in range(10):
        session.perform(WAITING)
    assert session.content.mutators == ON
    assert state(session) == state(whole)
    assert session.fight.hero.health.hp <= 4500
    for _ in range(20):
        session.undo()
    assert state(session) == state(waited(tmp_path / "early", 5).session)


def test_a_save_that_lost_its_content_keeps_its_own_mutators(tmp_path):
    game = waited(tmp_path, 2)
    (game.folder.path / game.content_file).write_text("{")
    again = resume_latest(tmp_path, lambda: trail(HARDY).with_mutators(["high_stakes"]))
    assert again.content.mutators == ON
    assert state(again.session) == state(game.session)


def test_a_replay_names_its_mutators_and_is_checked_under_them(tmp_path):
    replay = read_replay(waited(tmp_path, 25).session.replay)
    assert replay.mutators == list(ON)
    assert first_difference(trail(HARDY), replay) is None
    assert first_difference(trail(HARDY), replay._replace(mutators=[])) is not None


@pytest.mark.parametrize(
    ("mutators", "cause"), [(["gone"], "no mutator `gone`"), (7, "first line is damaged")]
)
def test_a_replay_with_bad_mutators_is_refused(tmp_path, mutators, cause):
    path = waited(tmp_path, 1).session.replay
    header, _, frames = path.read_text().partition("\n")
    path.write_text(json.dumps(json.loads(header) | {"mutators": mutators}) + "\n" + frames)
    with pytest.raises(UserError, match=cause):
        first_difference(trail(HARDY), read_replay(path))


@pytest.mark.parametrize("chosen", [(), ("high_stakes",)])
def test_a_run_has_its_campaigns_mutators_and_only_others_make_it_modded(tmp_path, chosen):
    content = load_data(export(trail(OWN))).with_mutators(chosen)
    game = Game.campaign(content, tmp_path, content.campaign("trail"), "scout", 1)
    game.run.go(game.run.ways()[0])
    game.close()
    again = resumed(tmp_path)
    assert again.set_out().content.mutators == ("thick_hides", *chosen)
    assert again.modded == bool(chosen)
