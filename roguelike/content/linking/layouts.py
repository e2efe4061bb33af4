"""The layouts of an arena. Each is built when a fight first draws it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from roguelike.content.declaring.build_context import Definitions
from roguelike.content.errors import ContentError
from roguelike.engine.model.encounter import Arena


class Layouts(Sequence[Arena]):
    """Layouts by their numbers. Asking for one that has a fault raises ContentError."""

    def __init__(
        self, size: int, build: Callable[[int], Arena | None], linker: Definitions
    ) -> None:
        self._size = size
        self._build = build
        self._linker = linker
        self._built: dict[int, Arena] = {}
        self._numbers: dict[Arena, int] = {}

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, number: Any) -> Any:
        if number not in self._built:
            if not 0 <= number < self._size:
                raise IndexError(f"There is no layout {number}.")
            # The fault of one layout must not stop the fights that do not use it.
            linker = self._linker
            earlier, linker.faults = linker.faults, {}
            try:
                self.check([number], keep=True)
                if linker.faults:
                    raise ContentError(linker.faults)
            finally:
                linker.faults = earlier
        return self._built[number]

    def index(self, value: Any, *_: int) -> int:
        """Give a layout's number, without building those before it."""
        return self._numbers[value]

    def check(self, numbers: Iterable[int], *, keep: bool = False) -> bool:
        """Build some layouts and report their faults to the linker. Tell whether all are sound."""
        sound = True
        for number in (number for number in numbers if number not in self._built):
            arena = self._build(number)
            if arena is None:
                sound = False
            elif keep:
                self._built[number], self._numbers[arena] = arena, number
        return sound
