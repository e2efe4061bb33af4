tests:
  a_bandits_touch_does_no_harm_but_starts_a_countdown_and_it_flees:
    encounter: room
    boss: shadow_bandit
    legend: {B: shadow_bandit}
    map: "@B........"
    play: [{wait: 3}]
    expect: [has(countdown), hp == max_hp, boss.state(fleeing), distance > 3]
