"""Resuming a saved game."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError
from roguelike.content.exporting import load_data
from roguelike.content.ranks import kit_mutators
from roguelike.engine.model.components import Json
from roguelike.errors import UsageError, UserError
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.unlocks import CHANGED_IN_PLAY, fight_changes, run_changes
from roguelike.game.game import Game
from roguelike.game.session.session import Session
from roguelike.game.storage.formats import DAMAGE
from roguelike.game.storage.saves import SaveFolder, save_folders


def resume_latest(root: Path, installed: Callable[[], Content]) -> Game:
    """Resume the game that was saved last."""
    folders = save_folders(root)
    if not folders:
        raise UserError(f"There is no saved game in {root}. Start one with `bossrush`.")
    return resume(folders[0], installed)


def resume(folder: SaveFolder, installed: Callable[[], Content]) -> Game:
    """Resume a game from its newest sound save, with the content that was saved with it.

    `installed` is used only if that content is lost.
    """
    # A save from a newer release is refused here, before the lock touches its folder.
    next(folder.read(), None)
    with suppress(OSError):  # A folder that is read-only can still be played from.
        folder.claim()
    try:
        return _first_sound(folder, installed)
    except UserError:
        folder.release()
        raise


def _first_sound(folder: SaveFolder, installed: Callable[[], Content]) -> Game:
    reason = "Neither its save nor the one before can be read."
    for data, fell_back in folder.read():
        try:
            game = _restore(folder, data, installed)
        except (ContentError, UsageError, *DAMAGE) as error:
            reason = f"Its save does not fit its content: {error}"
            continue
        if fell_back:
            game.warnings.append(
                f"The latest save was damaged. This is the previous one, from turn {data['turn']}."
            )
        return game
    raise UserError(f"The game in {folder.path} is damaged, and was left as it is. {reason}")


def _restore(folder: SaveFolder, data: Json, installed: Callable[[], Content]) -> Game:
    try:
        content, content_file = load_data(folder.read_content(data["content"])), data["content"]
    except (OSError, *DAMAGE):
        content, content_file = installed().with_mutators(data.get("mutators", ())), ""
    game = Game(content, folder, str(data["mode"]), bool(data["practice"]))
    game.modded = bool(data["modded"])
    game.changes = data.get("changes", None if game.modded else "")
    game.content_file = content_file
    if not content_file:
        game.warnings.append(
            "The content in this save was damaged. The installed content is used instead."
        )
    if data["run"] is not None:
        game.take_run(RunProgress.model_validate(data["run"]))
    if data["fight"] is not None or data["run"] is None:
        replay = game.replay_path(data["fight"]["encounter"])
        game.take_session(Session.read(game.fight_content(), data["fight"], game.practice, replay))
    if not content_file and game.changes != _installed_changes(game, installed()):
        game.modded, game.changes = True, CHANGED_IN_PLAY
    return game


def _installed_changes(game: Game, installed: Content) -> str:
    if game.run is not None:
        own = [*game.content.mutators_of(game.mode), *game.run.plan.ranks]
        own += kit_mutators(game.content, game.mode, game.run.progress.hero, game.run.progress.kit)
        chosen = installed.with_mutators(one for one in game.content.mutators if one not in own)
        return run_changes(chosen, game.mode, game.run.progress.hero)
    assert game.session is not None
    return fight_changes(installed, game.mode, *game.session.setup[:2])
