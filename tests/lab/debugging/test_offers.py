"""A test of what a campaign offers. Each answer is seen to pass, and to fail."""

import pytest

TRIP = """\
mod: {id: trip, namespace: tr}
creatures: {imp: {hp: 1}}
heroes: {monk: {hp: 9}, nun: {hp: 9}, guest: {hp: 9}}
items:
  bell: {tags: [charm]}
  beads: {tags: [charm], offer: {for: nun}}
  clapper: {tags: [charm], offer: {if: carries(bell)}}
  dust: {tags: [charm], offer: {weight: 0}}
  crown: {}
  stone: {}
mutators: {rain: {}, snow: {}}
encounters:
  hut: {boss: imp, hero: monk, arena: {map: "@I", legend: {I: imp}}}
  cave: {extends: hut}
  barn: {extends: hut}
  attic: {extends: hut}
campaigns:
  pilgrimage:
    heroes: [monk, nun]
    stages: [{bosses: hut}, {bosses: cave, omens: rain}, {bosses: barn}]
    briefings: {hut: {prize: crown}}
    picks: {charm: {items: charm, choices: 1}}
    sites: {road: {event: true}}
    events: {well: {do: {heal: 1}}, wraith: {if: hp > 99, do: {heal: 1}}}
    feats: {swift: {if: turn < 9}, high: {if: turn < 9, bosses: attic}}
"""


@pytest.fixture
def run(bossrush, write):
    def run_test(body):
        ran = bossrush("test", write(f"{TRIP}tests: {{it: {{campaign: pilgrimage, {body}}}}}"))
        return ran.status, " ".join((ran.out + ran.err).split())

    return run_test


OFFERED = ["cave", "rain", "crown", "bell", "clapper", "road", "well", "swift"]
NOT_OFFERED = ["attic", "snow", "stone", "beads", "dust", "wraith", "high"]


def test_it_passes_on_what_is_and_is_not_offered(run):
    assert run(f"offers: {OFFERED}, never_offers: {NOT_OFFERED}")[0] == 0
    assert run("hero: nun, offers: beads")[0] == 0


def test_it_fails_on_each_that_is_the_other_way_round(run):
    status, text = run(f"offers: {NOT_OFFERED}, never_offers: {OFFERED}")
    assert status == 1
    assert text.count("was never on offer to `tr_monk` in 8 runs.") == len(NOT_OFFERED)
    assert text.count("can be offered to `tr_monk`.") == len(OFFERED)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("never_offers: wel", "There is nothing called `wel`. Did you mean `well`?"),
        ("hero: guest, offers: hut", "`tr_guest` cannot play"),
        ("hero: nun", "checks nothing"),
        ("offers: hut, play: wait", "There is no key `play`"),
    ],
)
def test_a_test_that_is_written_wrongly_fails_and_says_why(run, body, words):
    status, text = run(body)
    assert (status, words in text) == (1, True), text
