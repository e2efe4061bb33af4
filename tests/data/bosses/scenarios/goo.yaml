x-lump: &lump
  encounter: room
  boss: poison_goo
  legend: {B: poison_goo, G: {creature: goo, state: passive}}
x-idle: &idle
  encounter: room
  map: "@.....B"
  given: {boss.hp: 10}
  play: [{do: {apply: paralysis}}, wait]

tests:
  goo_heals_one_hp_an_action_in_water:
    <<: *idle
    boss: goo
    legend: {B: {creature: goo, terrain: water}}
    expect: boss.hp == 11
  goo_does_not_heal_on_land:
    <<: *idle
    boss: goo
    legend: {B: goo}
    expect: boss.hp == 10
  a_poison_goo_heals_one_hp_an_action_in_water:
    <<: *idle
    boss: poison_goo
    legend: {B: {creature: poison_goo, terrain: water}}
    expect: boss.hp == 11
  a_poison_goo_does_not_heal_on_land:
    <<: *idle
    boss: poison_goo
    legend: {B: poison_goo}
    expect: boss.hp == 10

  following_a_poison_goo_roots_the_hero:
    <<: *lump
    map: "@B......."
    play: [wait, wait, east]
    expect: has(roots)

  a_poison_goo_splits_if_the_blow_leaves_it_two_hp: &split
    <<: *lump
    map: "#@B.#G#"
    patch: {creatures.poison_goo.armor: 0}
    given: {boss.hp: 12}
    play: [attack]
    expect: count(poison_goo) == 2
  a_poison_goo_does_not_split_if_the_blow_leaves_it_one_hp:
    <<: *split
    given: {boss.hp: 11}
    expect: count(poison_goo) == 1
  poison_goos_stop_splitting_when_goo_is_dead:
    <<: *split
    map: "#@B.###"
    expect: count(poison_goo) == 1
  magic_does_not_split_a_poison_goo:
    <<: *split
    play: [{do: {damage: {amount: 10, type: magic}}}]
    expect: count(poison_goo) == 1 and boss.hp == 2
