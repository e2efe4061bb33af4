import pytest

from roguelike.engine.systems.turns.commands import WAITING
from roguelike.game.session.coach import Coach
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.review import Review
from roguelike.game.session.session import Session
from tests.game.world import POND, play, state, trail
from tests.scenario import content_of

# The slam kills, and nothing else hurts: all is lost on the turn that the hero ignores it.
DEADLY_SLAM = (
    "creatures.tortoise.damage=0",
    "creatures.tortoise.hp=20",
    "creatures.tortoise.moves.slam={if: turn >= 9, windup: 2, do: {damage: 999}}",
)


def advice(session):
    coach = Coach(session)
    while coach.advice is None:
        coach.work(0)
    return coach.advice


def finished(worker):
    while not worker.done:
        worker.work(1)
    return worker


def idled():
    session = Session(trail(*DEADLY_SLAM), POND)
    while not session.over:
        session.perform(WAITING)
    return session


def test_a_slice_of_no_time_does_a_few_turns_and_returns():
    coach = Coach(Session(trail("creatures.tortoise.hp=5000"), POND))
    coach.work(0)
    assert coach.advice is None


def test_the_coach_leaves_the_fight_as_it_was_and_steps_off_a_deadly_mark():
    session = Session(trail(*DEADLY_SLAM), POND)
    while not session.frame.picture.marks:
        session.perform(WAITING)
    before, first = state(session), advice(session)
    assert state(session) == before
    session.perform(first.best)
    session.perform(advice(session).best)
    assert session.frame.picture.result != "loss"


@pytest.mark.parametrize(("encounter", "seed"), [("descent_yeti", 7), ("fetid_rat", 1)])
def test_the_coach_advises_the_planners_command_and_rates_none_above_it(encounter, seed):
    content = content_of("")
    session = Session(
        content, FightSetup(encounter, content.matchup(encounter, "mage").hero.id, seed)
    )
    gaps = []
    for _ in range(4):
        given = advice(session)
        gaps += [hp for _, hp in given.runners_up]
        if encounter == "descent_yeti":
            # The coach comes new to each position, as a planner with no earlier survey does.
            planner = content.make_bot("planner", encounter)
            assert given.best.same_as(planner.choose(session.view))
        session.perform(given.best)
    assert min(gaps) >= 0 and max(gaps) > 0


def test_the_review_marks_the_very_turn_on_which_the_fight_was_lost(monkeypatch):
    monkeypatch.setattr("roguelike.game.session.review._SAMPLES", 2)
    monkeypatch.setattr("roguelike.game.session.review._FINE_ROLLOUTS", 30)
    session = idled()
    review = finished(Review(session))
    chances, turning = review.chances(), review.turning_point()
    marked = next(at for at, frame in enumerate(session.frames) if frame.picture.marks)
    assert turning == marked
    assert chances[turning] > 0.9
    assert chances[turning + 1] < 0.7


@pytest.mark.parametrize(("damage", "chance"), [(0, 1.0), (999, 0.0)])
def test_a_fight_that_was_never_in_doubt_has_no_turning_point(monkeypatch, damage, chance):
    monkeypatch.setattr("roguelike.game.session.review._FINE_ROLLOUTS", 3)
    tortoise = f"creatures.tortoise={{damage: {damage}, accuracy: 99999, moves: null}}"
    review = finished(Review(play(Session(trail(tortoise), POND))))
    assert set(review.chances().values()) == {chance}
    assert review.turning_point() is None


def test_a_fight_that_needs_thought_is_reviewed_by_a_bot_that_searches(monkeypatch):
    monkeypatch.setattr("roguelike.game.session.review._SAMPLES", 1)
    monkeypatch.setattr("roguelike.game.session.review._FINE_ROLLOUTS", 2)
    content = content_of("").with_settings(["creatures.descent_tengu.hp=30"])
    session = Session(content, FightSetup("descent_tengu", "descent_rogue", seed=1))
    while not session.fight.result:
        session.perform(WAITING)
    assert finished(Review(session)).chances()[0] == 1
