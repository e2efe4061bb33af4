import signal

from roguelike.game.storage.history import read_history
from roguelike.game.storage.saves import list_saves
from tests.game.world import MOD
from tests.ui.terminal import TerminalGame


def win(game):
    """Walk east and attack until the fight is over, and go on to its aftermath."""
    game.send("l" * 60)
    game.expect("Enter go on")
    game.send("\r")
    return game.expect("Victory", "Chance of winning")


def test_a_run_from_the_title_through_camp_a_quit_and_a_resume_to_its_end(tmp_path):
    saves = tmp_path / "saves"
    with TerminalGame(tmp_path, "play", "--mod", MOD, "--seed", 1, "--save-dir", saves) as game:
        game.expect("Trail", "q Quit")
        game.send("\r")
        game.expect("choose a hero")
        game.send("\r")
        game.expect("camp before fight 1", "pick one")
        game.send("af")
        game.expect("Mole", "turn 0")
        win(game)
        game.send("\r")
        game.expect("camp before fight 2", "Collected: coin x100")
        game.send("a")
        game.expect("taken")
        game.send("Q")
        assert (game.finish(), game.restored) == (0, True)
    with TerminalGame(tmp_path, "play", "--continue", "--save-dir", saves) as game:
        game.expect("camp before fight 2", "taken")
        game.send("fy")
        game.expect("Tortoise", "turn 0")
        assert "Trail cleared! Score 207" in win(game)
        game.send("Q")
        assert game.finish() == 0
    (record,) = read_history(saves)
    with TerminalGame(tmp_path, "replay", saves / "replays" / record.fights[1].replay) as game:
        game.expect("Replay: paused", "Tortoise")
        game.send("+++ ")
        game.expect("Replay: won")
        game.send("q")
        assert (game.finish(), game.restored) == (0, True)


def test_a_killed_game_resumes_on_the_same_turn_without_its_mod(tmp_path):
    saves, mod = tmp_path / "saves", tmp_path / "mod.yaml"
    mod.write_text(MOD.read_text())
    with TerminalGame(tmp_path, "play", "pond", "--mod", mod, "--save-dir", saves) as game:
        game.expect("Tortoise")
        game.send("." * 7)
        bars = game.expect("turn 7").splitlines()[:2]
        game.process.send_signal(signal.SIGKILL)
        assert game.finish() == -signal.SIGKILL
    mod.unlink()
    assert [save["turn"] for save in list_saves(saves)] == [7]
    with TerminalGame(tmp_path, "play", "--continue", "--save-dir", saves) as game:
        assert game.expect("Tortoise", "turn 7").splitlines()[:2] == bars


def test_a_game_that_cannot_be_saved_says_so_to_the_end(tmp_path):
    (tmp_path / "full").write_text("A file, where a folder is needed.")
    with TerminalGame(tmp_path, "play", "goo", "--save-dir", tmp_path / "full/saves") as game:
        game.expect("NOT SAVED")
        game.send("." * 12)
        game.expect("turn 12", "NOT SAVED")
        game.send("\x1b")
        game.expect("Save and quit")
        game.send("q")
        game.expect("Leave without saving")
        game.send("x")
        assert (game.finish(), b"is lost" in game.output) == (1, True)
