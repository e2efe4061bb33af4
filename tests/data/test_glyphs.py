"""No two things in one shipped fight look the same."""

from collections import defaultdict

from roguelike.content.catalog import Content, load, load_text
from roguelike.engine.model.definitions import (
    CreatureKind,
    Gas,
    ItemKind,
    ProjectileKind,
    Terrain,
)


def looks(content, link, kinds):
    """Give each glyph and thing that linking brings in. Things that play alike count as one."""
    fresh = Content(content.resolved)
    link(fresh)
    for one in fresh.book.named:
        if not isinstance(one, kinds) or getattr(one, "disguise", None):
            continue
        if isinstance(one, CreatureKind):
            yield from ((phase.glyph, one.path) for phase in one.phases)
            yield from [(one.segment_glyph, one.path)] * bool(one.segments)
        elif isinstance(one, ItemKind):
            # As in any roguelike, an item's glyph tells only its class.
            yield one.glyph, "an item"
        elif isinstance(one, Terrain) and not (one.trait.triggers or one.height or one.pit):
            yield one.glyph, f"ground {one.solid} {one.opaque}"
        else:
            yield one.glyph, one.name


def clashes(content, encounters):
    # What an item can summon or release may turn up in any fight, but Descent's only in its own.
    def brought_by(items):
        return list(
            looks(content, lambda fresh: [*map(fresh.item, items)], (CreatureKind, Gas, Terrain))
        )

    in_descent = brought_by(content.ids("items"))
    elsewhere = brought_by([one for one in content.ids("items") if not one.startswith("descent_")])
    found = {}
    for name in encounters:
        kinds = (CreatureKind, Gas, ItemKind, ProjectileKind, Terrain)
        by_glyph = defaultdict(set)
        for glyph, thing in [
            *looks(content, lambda fresh, name=name: fresh.encounter(name), kinds),
            *(in_descent if name.startswith("descent_") else elsewhere),
        ]:
            by_glyph[glyph].add(thing)
        found |= {(name, glyph): things for glyph, things in by_glyph.items() if len(things) > 1}
    return found


def test_no_two_things_in_one_fight_share_a_glyph():
    shipped = load(user_mods=False)
    assert clashes(shipped, shipped.ids("encounters")) == {}


def test_a_turret_that_looks_like_a_boss_is_found():
    found = clashes(load_text("patch: {creatures.destructo.glyph: T}"), ["tengu"])
    assert found["tengu", "T"] == {"creatures.tengu", "creatures.destructo"}
