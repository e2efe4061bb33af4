tests:
  stench_surrounds_the_fetid_rat_unprovoked:
    encounter: room
    boss: fetid_rat
    legend: {B: fetid_rat}
    map: "@...B.."
    play: [wait]
    expect: boss.in_gas(stench)
