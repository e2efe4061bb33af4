"""How a result's attributes become its JSON."""

from roguelike.lab.results.json_form import to_json
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.metrics import HP_LOST


class Example:
    inline = ("asked",)
    edge: Estimate | None
    heroes = ()

    def __init__(self):
        self._private = 1
        self.seed = 2**60
        self.rate = Estimate(0.5, (0.25, 0.75))
        self.edge = self.band = None
        self.asked = {"slot": "ring"}
        self.metric = HP_LOST
        self.drops = {"items.seed": (1, 2), "_odd": None}


def test_the_keys_are_the_attributes_that_were_set_in_their_order():
    assert list(to_json(Example()).items()) == [
        ("seed", 2**60),
        ("seed_text", "1152921504606846976"),
        ("rate", 0.5),
        ("rate_interval", [0.25, 0.75]),
        ("edge", None),
        ("edge_interval", None),
        ("band", None),
        ("slot", "ring"),
        ("metric", "hp_lost"),
        ("drops", {"items.seed": [1, 2], "_odd": None}),
    ]
