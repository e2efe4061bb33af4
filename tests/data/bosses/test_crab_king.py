import pytest

from tests.data.bosses.duels import blows, dismiss, figures, freeze, haul, lair, near, stat_line

WIKI = {
    "crab_king": figures(
        hp=300, damage=[20, 50], accuracy=35, evasion=30, armor=10, xp=20,
        resistant={"grim", "poison", "psionic", "toxic_gas"},
    ),
    "lightning_shell": figures(
        hp=600, accuracy=100, evasion=0, armor=10, xp=25,
        resistant={"lightning", "grim", "psionic"}, immune={"terror", "toxic_gas"},
    ),
    "hermit_crab": figures(
        hp=20, damage=[10, 20], accuracy=25, evasion=22, armor=4, xp=6, resistant={"lightning"}
    ),
}  # fmt: skip


def hall(*acting, seed=1):
    """Wade into the hall, where only these kinds of creature take turns."""
    scene = lair("crab_king", "e", "e", seed=seed)
    freeze(*(one for one in scene.fight.creatures[1:] if one.kind.id not in acting))
    return scene.forget()


def charged(charge, seed=1):
    scene = hall("lightning_shell", seed=seed).wait(2)
    return scene.hurt(scene.one("hermit_crab"), charge - 20).forget()


def shocks(scene, source="lightning_shell"):
    return scene.amounts("damage", source=source, target="hero")


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_the_king_the_shell_and_four_crabs_appear_when_the_hero_wades_in():
    assert len(lair("crab_king", "e").wait(10).fight.creatures) == 1
    scene = hall()
    assert [len(scene.all(name)) for name in WIKI] == [1, 1, 4]
    assert {scene.terrain(one) for one in scene.fight.creatures} == {"water"}


@pytest.mark.parametrize("name", WIKI)
def test_damage_to_any_of_them_charges_the_shell(name):
    scene = hall()
    assert scene.hurt(scene.one(name), 15).variable("charge") == 20 + 15


def test_uncharged_the_shell_is_quiet():
    assert shocks(hall("lightning_shell").wait(50)) == []


def test_a_bolt_spends_a_quarter_to_a_half_of_the_charge_and_water_adds_half():
    for seed in range(12):
        scene = charged(2000, seed).wait()
        spent = 2000 - scene.variable("charge")
        assert 500 <= spent < 1000
        assert shocks(scene) == [int(spent * 1.5)]


def test_the_log_warns_of_a_high_charge():
    assert charged(40).wait().events("say") == []
    assert "crackles" in charged(2000).wait().events("say")[0]["text"]


def test_levitation_takes_away_the_waters_bonus():
    scene = charged(2000)
    scene.give_status(scene.hero, "levitation").wait()
    assert shocks(scene) == [2000 - scene.variable("charge")]


def test_a_bolt_also_nips_one_of_the_shells_allies():
    scene = dismiss(charged(2000), "hermit_crab").wait()
    assert scene.amounts("damage", source="lightning_shell", target="crab_king") == [1]


def test_a_melee_hit_on_the_shell_earns_a_bolt_at_once_and_a_shot_does_not():
    scene = hall()
    shell = scene.one("lightning_shell")
    assert shocks(scene.hurt(shell, 10, "ranged")) == []
    assert len(shocks(scene.hurt(shell, 10, "melee"))) == 1


@pytest.mark.parametrize(("amount", "taken"), [(5, 5), (6, 1), (500, 1)])
def test_a_hermit_crab_absorbs_all_but_the_weakest_hits(amount, taken):
    scene = hall()
    assert scene.hurt(scene.one("hermit_crab"), amount).amounts("damage") == [taken]
    assert scene.variable("charge") == 20 + amount


def test_a_hermit_crab_does_not_absorb_lightning():
    scene = hall()
    assert len(scene.hurt(scene.one("hermit_crab"), 10**6, "lightning").all("hermit_crab")) == 3


def test_without_the_shell_there_is_no_charge_and_the_crabs_absorb_nothing():
    scene = charged(100)
    scene.kill(scene.one("lightning_shell")).hurt(scene.one("hermit_crab"), 20)
    assert (scene.variable("charge"), len(scene.all("hermit_crab"))) == (0, 3)


@pytest.mark.parametrize(("status", "low", "high"), [("levitation", 10, 20), ("light", 15, 30)])
def test_the_crabs_lightning_is_worse_in_water_unless_the_hero_levitates(status, low, high):
    scene = hall("hermit_crab")
    scene.give_status(scene.hero, status).wait(60)
    bolts = scene.amounts("damage", source="hermit_crab", name="lightning")
    assert low <= min(bolts) <= low + 3
    assert high - 3 <= max(bolts) <= high


def test_the_king_shoots():
    shots = blows(hall("crab_king").wait(12), "crab_king")
    assert {"ranged" in shot["tags"] for shot in shots} == {True}


def test_the_king_mends_himself_with_a_tenth_of_the_charge():
    scene = hall("crab_king").wait(2)
    scene.hurt(scene.one("crab_king"), 180).wait()
    assert scene.amounts("heal")[0] == 20
    assert scene.variable("charge") == 200 - sum(scene.amounts("heal"))


def test_the_king_teleports_out_of_melee_after_four_blows():
    scene = dismiss(hall("crab_king"), "hermit_crab")
    (jump, *_) = scene.place(scene.one("crab_king"), (6, 5)).wait(8).events("move", name="teleport")
    assert sum(blow["time"] < jump["time"] for blow in blows(scene, "crab_king")) == 4


def test_they_drop_what_the_wiki_says():
    assert haul("crab_king", 20) == {"adamantite_armor": 20, "gold": 20}
    assert stat_line("crab_king", ["drops"])["drops"][1]["count"] == [1900, 4000]
    assert haul("lightning_shell", 20) == {"red_dew": 20}
    drops = haul("hermit_crab", 300)
    assert drops.pop("golden_key") == 300
    assert all(name.endswith("_berry") for name in drops)
    assert near(drops.total(), 300, 0.33)


@pytest.mark.parametrize(("status", "taken"), [("poison", True), ("slow", True), ("terror", False)])
def test_the_shell_takes_any_status_that_it_is_not_immune_to(status, taken):
    scene = lair("crab_king", "e", "e")
    shell = scene.one("lightning_shell")
    assert scene.give_status(shell, status).statuses(shell) == [status] * taken


def test_a_paralysed_shell_fires_no_bolt():
    scene = lair("crab_king", "e", "e")
    shell = scene.one("lightning_shell")
    scene.hurt(shell, 200).give_status(shell, "paralysis").forget().wait(3)
    assert scene.events("attack", source="lightning_shell") == []
    assert scene.variable("charge") > 200
