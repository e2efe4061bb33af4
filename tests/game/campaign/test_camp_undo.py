from roguelike.game.campaign import pack, picks, shop, smith
from roguelike.game.game import Game
from tests.game.world import camp_at, fight_out, held, new_run, resumed, trail

ROLLS = {"visits": {"__all__": {"rolls"}}}
ALL_REWARDS = "campaigns.trail.choices=5"


def test_every_action_can_be_taken_back_in_order():
    camp = camp_at(new_run(), "burrow")
    actions = [
        lambda: picks.pick(camp, "reward", picks.on_offer(camp)["reward"][0]),
        lambda: shop.buy(camp, camp.stage.wares["tonic"]),
        lambda: smith.upgrade(camp, held(camp, "club")),
        lambda: smith.enchant(
            camp, held(camp, "club"), next(iter(smith.enchantments(camp, held(camp, "club"))))
        ),
        lambda: pack.carry_out(camp, pack.toggle(camp, held(camp, "club"))),
    ]

    def state():
        return camp.progress.model_dump(exclude=ROLLS), camp.money

    states = []
    for action in actions:
        states.append(state())
        assert action() is None
        assert state() != states[-1]
    for earlier in reversed(states):
        assert camp.undo() is None
        assert state() == earlier
    assert camp.undo() == "There is nothing to take back."


def test_undo_gives_no_new_roll_whatever_is_done_in_between():
    camp = camp_at(new_run(ALL_REWARDS), "burrow")
    gains = set()
    for _ in range(6):
        before = camp.money
        picks.pick(camp, "reward", camp.plan.rewards["purse"])
        gains.add(camp.money - before)
        camp.undo()
        pack.carry_out(camp, pack.toggle(camp, held(camp, "club")))
    assert len(gains) == 1
    assert min(gains) >= 20


def test_undo_lasts_through_a_save_and_ends_with_the_fight(tmp_path):
    game = Game.campaign(trail(), tmp_path, trail().campaign("trail"), "scout", 1)
    game.run.go(game.run.ways()[0])
    shop.buy(game.run.camp, game.run.camp.stage.wares["tonic"])
    smith.upgrade(game.run.camp, held(game.run.camp, "club"))
    game.close()
    game = resumed(tmp_path)
    camp = game.run.camp
    assert (camp.money, camp.undo(), camp.money) == (35, None, 40)
    game.set_out()
    assert camp.undo() == "There is nothing to take back."


def test_a_key_is_useful_only_until_its_fight_is_behind():
    run = new_run()
    camp = camp_at(run, "burrow")
    shop.buy(camp, camp.stage.wares["den_pass"])

    def useful():
        return {item.kind.id for item in pack.useful(camp)}

    assert "den_pass" in useful()
    fight_out(run)
    camp_at(run, "den")
    fight_out(run)
    camp = camp_at(run, "pond")
    assert held(camp, "den_pass")
    assert useful() == {"axe", "fang", "nutcracker", "primer", "star_iron", "tonic"}
