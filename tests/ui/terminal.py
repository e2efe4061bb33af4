"""The real command on a pseudo-terminal, with pyte for eyes."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

PATIENCE = 60
_CLEAR = b"\x1b[2J"


class _Screen(pyte.Screen):
    def report_device_status(self, *args, **kwargs):
        pass


class TerminalGame:
    """Runs `bossrush ARGUMENTS` with its config and user folders under `home`."""

    def __init__(self, home, *arguments, size=(80, 24), env=None, program=("-m", "roguelike")):
        self.master, self.slave = pty.openpty()
        self.screen = _Screen(*size)
        self.output = b""
        self._text = None
        self._stream = pyte.ByteStream(self.screen)
        self.resize(*size)
        self._modes = termios.tcgetattr(self.slave)
        environment = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLORTERM")}
        environment |= {
            "TERM": "xterm-256color",
            "LC_ALL": "C.UTF-8",
            "BOSSRUSH_CONFIG": str(home / "config.yaml"),
            "XDG_DATA_HOME": str(home / "data"),
        }
        if environment.pop("PYTHONDONTWRITEBYTECODE", None):
            # Compiling the package anew would take most of each start. The tests share one copy.
            environment["PYTHONPYCACHEPREFIX"] = str(home.parent / "bytecode")
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),  # noqa: PLW1509
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        if self.master is not None:
            os.close(self.master)

    @property
    def text(self):
        if self._text is None:
            self._text = "\n".join(self.screen.display)
        return self._text

    @property
    def restored(self):
        """Whether the modes are as they were, and the screen, cursor and mouse are given back."""
        pairs = (
            (b"?1049h", b"?1049l"),
            (b"?25l", b"?25h"),
            (b"?1003h", b"?1003l"),
            (b"?7l", b"?7h"),
        )
        # Some terminal descriptions show the cursor with `?12l ?25h`, others with `?12;25h`.
        output = self.output.replace(b"?12;25h", b"?25h")
        undone = all(output.rfind(undo) > output.rfind(do) for do, undo in pairs)
        return undone and termios.tcgetattr(self.slave) == self._modes

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._text = None
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def read(self, seconds=0.02):
        """Take in what has been written, and tell whether there was anything."""
        if self.master is None or not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        self._stream.feed(data)
        self._text = None
        return True

    def expect(self, *words):
        """Wait until all the words are on the screen, and give the screen."""
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            if self.read():
                if time.monotonic() < deadline and not all(word in self.text for word in words):
                    continue
                while self.read(0):
                    pass
            if all(word in self.text for word in words):
                return self.text
            assert not ended and time.monotonic() < deadline, f"No {words} in:\n{self.text}"

    def redraws_after(self, action, *arguments):
        """Do something, and wait until the whole screen is drawn again or the program ends."""
        start, deadline = len(self.output), time.monotonic() + PATIENCE
        action(*arguments)
        while _CLEAR not in self.output[start:]:
            assert time.monotonic() < deadline, f"Not drawn again:\n{self.text}"
            if not self.read() and self.process.poll() is not None:
                return False
        return True

    def finish(self):
        """Wait for the program to end, and give its exit status."""
        deadline = time.monotonic() + PATIENCE
        while self.read() or self.process.poll() is None:
            assert time.monotonic() < deadline, f"Still running:\n{self.text}"
        while self.read(0):
            pass
        return self.process.returncode
