"""Reading a mod's scenario tests, and setting up the content that each one plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.declaring.validation import fault_at, validate
from roguelike.content.errors import ContentError, Fault, Location
from roguelike.content.loading.patch import Patch, patches_in
from roguelike.content.loading.tree import LocatedMap, from_plain
from roguelike.content.models.scenarios import Scene, Test
from roguelike.content.mods.mod import Mod

_UNUSED_CHARACTER = "\u2205"


@dataclass(frozen=True)
class WrittenTest:
    """A test as it is in its file."""

    name: str
    written: Any
    location: Location | None

    def fault(self, keys: Sequence[str | int], message: str, at_key: bool = False) -> Fault:
        """Make a fault at a place in the test."""
        fault = fault_at(self.written, ("tests", self.name), keys, message, at_key)
        return fault if keys and fault.location else Fault(self.location, fault.path, message)


@dataclass(frozen=True)
class SceneContext(BuildContext):
    """Builds the formulas and steps of a test, which is no definition of the content."""

    test: WrittenTest | None = None

    def fault(self, message: str) -> None:
        assert self.test is not None
        raise ContentError([self.test.fault(self.keys[2:], message)])


def tests_in(mods: Sequence[Mod]) -> list[WrittenTest]:
    """List the tests of some mods. Raise ContentError if a `tests` section is no mapping."""
    found: dict[tuple[str, Location | None], WrittenTest] = {}
    for body, location in (section for mod in mods for section in mod.sections("tests")):
        if not isinstance(body, LocatedMap):
            raise ContentError([Fault(location, "tests", "Expected a mapping of names to tests.")])
        for name, written in body.items():
            place = body.locations_of(name)[0]
            found[name, place] = WrittenTest(name, written, place)
    return list(found.values())


def set_up(base: Content, test: WrittenTest) -> tuple[Content, Test]:
    """Give a test's own content and its model. Raise ContentError for what is wrong with it."""
    if not isinstance(test.written, LocatedMap):
        raise ContentError([test.fault((), "A test is a mapping of keys. Indent them under it.")])
    keys = ("tests", test.name)
    written = _without(test.written, [key for key, value in test.written.items() if value is None])
    written.location = test.location
    try:
        others = [key for key in written if key not in Scene.keys()]  # noqa: SIM118
        scene = validate(Scene, _without(written, others), keys, base.names)
    except ContentError:
        # A key that seems to be missing may be misspelt, which only the whole model can tell.
        validate(Test, written, keys, base.names)
        raise
    patches = [
        *_scene_patches(base, scene, written),
        *patches_in(written.get("patch", LocatedMap())),
    ]
    resolved = base.unmutated.resolved.with_patches(patches)
    if resolved.faults:
        raise ContentError(resolved.faults)
    content = Content(resolved, parent=base.unmutated).with_mutators(
        [*scene.mutators, *base.mutators]
    )
    return content, validate(Test, written, keys, content.names)


def _without(mapping: LocatedMap, keys: Sequence[str]) -> LocatedMap:
    kept = mapping.copy()
    for key in keys:
        del kept[key]
    return kept


def _scene_patches(content: Content, scene: Scene, written: LocatedMap) -> Iterator[Patch]:
    encounter = ["encounters", scene.encounter]
    for key, path in (("boss", []), ("legend", ["arena"]), ("map", ["arena"])):
        if key in written:
            yield Patch([*encounter, *path, key], written[key], *written.locations_of(key))
    if scene.map is None:
        return
    arena = content.model("encounters", scene.encounter).arena
    for key in ("maps", "generate", "regions"):
        if getattr(arena, key):
            yield Patch([*encounter, "arena", key], None, written.location, None)
    if arena.regions:
        # The rectangles were for another map, but rules still use their names.
        symbol = from_plain({"region": list(arena.regions)})
        yield Patch([*encounter, "arena", "legend", _UNUSED_CHARACTER], symbol, None, None)
