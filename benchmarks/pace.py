"""Hero turns a second in this process, by CPU time: beside the peers, and as fights grow."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import peers
from arenas import barrage, crowd
from figures import Figure, Plan
from roguelike.content.catalog import Content, load, load_text
from roguelike.lab.execution.batches import Batch
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.results.summary import lengths_of
from roguelike.lab.simulation.fight_job import FightJob
from roguelike.lab.simulation.trials import plan_trials

_SLICE_SECONDS = 0.1
_ROUNDS = 30
_WARM_UP_SECONDS = 2.0


class Stopwatch:
    """Times slices of some work, and gives its rate over all of them."""

    def __init__(self, work: peers.Job) -> None:
        self._work = work
        self._steps = 0
        self._seconds = 0.0

    def run(self, seconds: float) -> None:
        """Do the work for at least this long."""
        start = time.process_time()
        while (elapsed := time.process_time() - start) < seconds:
            self._steps += self._work()
        self._seconds += elapsed

    @property
    def rate(self) -> float:
        """Steps a second."""
        return self._steps / self._seconds


def start_batch(content: Content, encounter: str) -> Batch:
    """Make an empty batch of an encounter at par, played by the tactician."""
    [trial] = plan_trials(content, encounter, bot="tactician")
    return Batch(FightJob(trial, seed=0))


def _extend(batch: Batch, fights: int) -> None:
    """Play further fights exactly as `sim --jobs 1` does."""
    with Dispatcher(jobs=1) as dispatcher:
        dispatcher.run([(batch, batch.fights + fights)])
    if dispatcher.interrupted:
        raise KeyboardInterrupt


def _hero_turns(batch: Batch) -> int:
    return sum(turns * count.times for turns, count in lengths_of(batch.totals).items())


def play_slice(batch: Batch) -> int:
    """Play one task's worth of further fights, and count their hero turns."""
    before = _hero_turns(batch)
    _extend(batch, batch.task_size)
    return _hero_turns(batch) - before


def _warmed_up(content: Content, encounter: str, plan: Plan) -> Stopwatch:
    work = partial(play_slice, start_batch(content, encounter))
    Stopwatch(work).run(_WARM_UP_SECONDS * plan.scale)
    return Stopwatch(work)


def _take_turns(watches: Sequence[Stopwatch], rounds: int) -> None:
    """Alternate, so that a change in the machine's speed falls on all alike."""
    for _ in range(rounds):
        for watch in watches:
            watch.run(_SLICE_SECONDS)


def _against(
    name: str, ours: Stopwatch, peer: Stopwatch | None, target: float | None, unit: str = "turns"
) -> Figure:
    if peer is None:
        return Figure(name, None, "x", f"{ours.rate:,.0f} {unit}/s; the peer is missing", target)
    detail = f"{ours.rate:,.0f} {unit}/s, {peer.rate:,.0f} steps/s"
    return Figure(name, ours.rate / peer.rate, "x", detail, target)


def goo(plan: Plan) -> Iterator[Figure]:
    """Race Goo against each peer."""
    works = {
        "NetHack": (peers.nethack(), 3),
        "Griddly spider-nest": (peers.griddly("spider-nest"), 1),
        "Griddly sokoban": (peers.griddly("sokoban"), 1),
    }
    ours = _warmed_up(load(user_mods=False), "goo", plan)
    theirs = {name: Stopwatch(work) for name, (work, _) in works.items() if work is not None}
    _take_turns([ours, *theirs.values()], plan.count(2 * _ROUNDS))
    for name, (_, target) in works.items():
        yield _against(f"goo / {name}", ours, theirs.get(name), target)


def environment(plan: Plan) -> Iterator[Figure]:
    """Race the Gymnasium environment on Goo against NetHack's, with and without a render mode."""
    import environments

    works = {
        "Fight-v0 / NetHackScore-v0": environments.fight("goo"),
        "the same, with a render_mode": environments.fight("goo", "ansi"),
    }
    peer = environments.nethack()
    for work in filter(None, (*works.values(), peer)):
        Stopwatch(work).run(_WARM_UP_SECONDS * plan.scale)
    ours = {name: Stopwatch(work) for name, work in works.items()}
    theirs = None if peer is None else Stopwatch(peer)
    _take_turns([*ours.values(), *filter(None, [theirs])], plan.count(2 * _ROUNDS))
    for name, watch in ours.items():
        yield _against(name, watch, theirs, 4, "steps")


def encounters(plan: Plan) -> Iterator[Figure]:
    """Race every encounter against NetHack."""
    content = load(user_mods=False)
    work = peers.nethack()
    races = []
    for encounter in plan.encounters:
        ours = _warmed_up(content, encounter, plan)
        nethack = None if work is None else Stopwatch(work)
        _take_turns([ours] if nethack is None else [ours, nethack], plan.count(_ROUNDS))
        races.append((ours.rate / (nethack.rate if nethack else 1), encounter, ours, nethack))
    races.sort(key=lambda race: -race[0])
    for _, encounter, ours, nethack in races:
        yield _against(f"  {encounter} / NetHack", ours, nethack, None)
    yield _against("slowest encounter / NetHack", *races[-1][2:], 1.25)


def _tenfold(arena: Callable[[int], str], size: int, things: str, plan: Plan) -> Figure:
    """Time a turn in an arena of one size and of ten times that. Its encounter has its name."""
    contents = (load_text(arena(size)), load_text(arena(10 * size)))
    few, many = (_warmed_up(content, arena.__name__, plan) for content in contents)
    _take_turns([few, many], plan.count(_ROUNDS))
    detail = f"{1e6 / many.rate:,.1f} and {1e6 / few.rate:,.1f} us a turn"
    return Figure(f"{10 * size} {things} / {size}", few.rate / many.rate, "x", detail, at_most=12)


def growth(plan: Plan) -> Iterator[Figure]:
    """Time ten times the creatures, the projectiles and the fights."""
    yield _tenfold(crowd, 90, "creatures", plan)
    yield _tenfold(barrage, 80, "projectiles", plan)

    content = load(user_mods=False)
    fights = plan.count(2000)
    _warmed_up(content, "goo", plan)
    # Small batches on both sides of the large one, so that a drift in speed cancels.
    sizes = [fights] * 2 + [10 * fights] + [fights] * 2
    seconds = [_seconds_for(start_batch(content, "goo"), size) for size in sizes]
    large = seconds.pop(2)
    small = sum(seconds) / len(seconds)
    detail = f"{large:.2f} and {small:.2f} s"
    yield Figure(f"{10 * fights:,} fights / {fights:,}", large / small, "x", detail, at_most=12)


def _seconds_for(batch: Batch, fights: int) -> float:
    start = time.process_time()
    _extend(batch, fights)
    return time.process_time() - start
