tests:
  cornered_the_gnoll_trickster_cannot_attack:
    encounter: room
    boss: gnoll_trickster
    legend: {B: gnoll_trickster}
    map: |
      ..B
      .@.
      ...
    play: [{wait: 10}]
    not_fired: [dart]
    expect: hp == max_hp
