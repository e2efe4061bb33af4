from tests.data.bosses.duels import AFAR, blows, figures, haul, meet, meetings, stat_line

WIKI = figures(hp=40, accuracy=16, evasion=5, speed=1.5, xp=5)


def darts(scene):
    return scene.amounts("damage", source="gnoll_trickster", name="dart")


def test_the_stat_line_is_the_wikis():
    assert stat_line("gnoll_trickster", WIKI) == WIKI


def test_its_darts_deal_4_and_one_more_for_each_hit_before():
    assert darts(meet("gnoll_trickster", AFAR)[0].wait(5)) == [4, 5, 6, 7, 8]


def test_moving_resets_its_combo():
    scene, gnoll = meet("gnoll_trickster", AFAR)
    scene.wait(4).forget().place(scene.hero, (10, 4)).wait(2)
    assert scene.at(gnoll) != AFAR
    assert darts(scene)[:2] == [4, 5]


def test_it_steps_out_of_reach_before_it_shoots():
    scene, gnoll = meet("gnoll_trickster")
    assert scene.wait(3).distance(gnoll) == 2
    assert {"ranged" in blow["tags"] for blow in blows(scene, "gnoll_trickster")} == {True}


def test_its_first_hits_may_poison_and_only_a_longer_combo_ignites():
    first = {"poison": set(), "burning": set()}
    for scene, _ in meetings(40, "gnoll_trickster", AFAR):
        scene.wait(8)
        for name, times in first.items():
            times.add(scene.events("buff", name=name)[0]["time"])
    assert first["poison"] >= {0, 1, 2}
    assert min(first["burning"]) == 2
    assert max(first["burning"]) <= 5


def test_it_always_drops_a_curare_dart():
    assert haul("gnoll_trickster", 30) == {"curare_dart": 30}
