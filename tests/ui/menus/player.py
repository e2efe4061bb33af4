"""The menus on a back end with no display."""

from roguelike.ui.backends.headless import Headless
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.router import Router
from roguelike.ui.toolkit.inputs import Key
from roguelike.ui.widgets.screen import App


class Player:
    """Presses keys and reads the screen, from the title screen on."""

    def __init__(self, content, root, size=(80, 24), seed=1, first=None):
        self.backend = Headless(*size)
        self.app = App(self.backend)
        self.app.push(first or Router(MenuContext(lambda: content, root, seed)).title())

    @property
    def top(self):
        return self.app.screens[-1]

    @property
    def text(self):
        self.app.render()
        return "\n".join(self.backend.lines())

    def press(self, *keys):
        for key in keys:
            self.app.render()
            self.app.send(Key(key) if isinstance(key, str) else key)
        return self

    def choose(self, label):
        """Move down a menu to a row, and press Enter."""
        for _ in range(60):
            if any(label in line.partition("> ")[2][:44] for line in self.text.splitlines()):
                return self.press("enter")
            self.press("down")
        raise AssertionError(f"No {label} in:\n{self.text}")

    def idle(self, ticks=100_000):
        """Let the screen work until it has nothing to do."""
        while ticks and self.top.tick_delay() is not None:
            self.top.tick()
            ticks -= 1
        return self

    def fight_out(self, bot="brawler"):
        """Let a bot finish the fight on screen, and go on to its aftermath."""
        session = self.top.session
        choose = session.content.make_bot(bot, session.setup.encounter).choose
        while not session.over:
            self.top.play.act(choose(session.view))
        return self.press("enter")
