import pytest

from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.errors import UsageError
from tests.scenario import content_of

TACTICS = "patch:\n  encounters.goo.tactics:\n    %s"
BOT = "bots:\n  mine:\n    %s"


@pytest.mark.parametrize(
    ("template", "text", "message"),
    [
        (BOT, "moves: {go: aproach}", "Did you mean `approach`?"),
        (BOT, "moves: {go: {do: {heed: heel}}}", "Did you mean `heal`?"),
        (BOT, "moves: {go: {do: {go_to: watr}}}", "Did you mean `water`?"),
        (BOT, "moves: {go: {do: {go_to: {place: {}}}}}", "A place needs one of"),
        (BOT, "moves: {go: {do: {hold: {place: water, witin: 2}}}}", "Did you mean `within`?"),
        (BOT, "moves: {go: {do: {attack: any, wait: true}}}", "This takes one tactic"),
        (BOT, "moves: {go: {do: use}}", "`use` needs"),
        (BOT, "moves: {go: {do: {use: {ability: drnk}}}}", "Did you mean `drink`?"),
        (BOT, "moves: {go: {if: true}}", "`do` is missing"),
        (BOT, "moves: {go: {if: chance(50%), do: wait}}", "A bot cannot use `chance`"),
        (TACTICS, "targets: {gooo: 5}", "Did you mean `goo`?"),
        (TACTICS, "moves: {lot: {if: false}}", "Did you mean `loot`?"),
        ("creatures:\n  imp:\n    %s", "{hp: 5, armor: idle}", "only in a bot"),
        ("items:\n  tonic:\n    %s", "abilities: {sip: {advice: {heel: 1}}}", "`heal`?"),
    ],
)
def test_a_fault_in_a_bot_or_tactics_is_named_at_its_line(template, text, message):
    with pytest.raises(ContentError) as failure:
        load_text(template % text)
    (fault,) = failure.value.faults
    assert message in fault.message
    assert fault.location.line == 3


def test_an_unknown_bot_is_a_usage_error():
    with pytest.raises(UsageError, match="Did you mean `tactician`"):
        content_of("").make_bot("tactican", "goo")
