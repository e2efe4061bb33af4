x-crab: &crab {encounter: room, boss: great_crab, legend: {B: great_crab}}

tests:
  the_great_crab_blocks_every_blow_that_it_sees_coming:
    <<: *crab
    play: [{attack: boss, times: 20}]
    fired: {parry: 20}
    expect: boss.hp == boss.max_hp
  paralysed_the_great_crab_blocks_nothing:
    <<: *crab
    play: [wait, {do: {apply: paralysis}}, attack]
    expect: boss.hp < boss.max_hp
  poison_gets_past_the_claw:
    <<: *crab
    play: [{do: {apply: {buff: poison, turns: 4}}}, {wait: 2}]
    expect: boss.hp < boss.max_hp
  fire_gets_past_the_claw:
    <<: *crab
    play: [{do: {apply: {buff: burning, turns: 4}}}, {wait: 2}]
    expect: boss.hp < boss.max_hp
