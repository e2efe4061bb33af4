# A class. It hits at a knight's move, so its abilities set the distance as much as they hurt.

heroes:
  angler:
    extends: descent_class
    name: Angler
    description: Casts at whatever is a knight's move away after each step.
    color: "#70c8b8"
    hp: 24                        # It fights from a safer distance than the others.
    gear: {gaff: 1, punt: 1}
    rules:
      cast:
        numbers: {hurt: 3}
        description: After a step, deal {hurt} to each enemy a knight's move away.
        when: [step, teleport]
        area:
          around: self
          pattern: |
            .x.x.
            x...x
            ..@..
            x...x
            .x.x.
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}

items:
  # Six abilities, so that a hero who holds four still has a choice.
  tackle: {abstract: true, extends: descent_ability, offer: {for: angler}}
  gaff:
    extends: tackle
    name: Gaff
    numbers: {hurt: 5, cells: 1}
    description: Deal {hurt} to the first enemy within 2 cells, and push it {cells}.
    abilities:
      gaff:
        hidden: true
        aim: direction
        range: 2
        if: caught(enemies)       # A slip of the finger then costs no turn.
        refusal: Nobody is that way.
        cooldown: 7
        area: {shot: 2}
        do:
          - damage: {amount: hurt, who: &foes {group: enemies, in: area}}
          - push: {distance: cells, who: *foes}
  punt:
    extends: tackle
    name: Punt
    numbers: {cells: 3, gain: 0}
    description: Leap up to {cells} cells over anyone, and cast where you land.
    abilities:
      punt:
        hidden: true
        aim: direction
        cost: {stamina: 1}
        cooldown: 5
        do: [{teleport: {line: cells, free: true, last: true}}, {add: {block: gain}}]
  net:
    extends: tackle
    name: Net
    numbers: {hurt: 4, deep: 2}
    description: Deal {hurt} in a cone {deep} cells deep, and root those there.
    abilities:
      net:
        hidden: true
        aim: direction
        if: caught(enemies)
        refusal: Nobody is that way.
        cooldown: 6
        area: {cone: deep}
        do:
          - damage: {amount: hurt, who: *foes}
          - apply: {buff: descent_rooted, who: *foes}
  harpoon:
    extends: tackle
    name: Harpoon
    numbers: {hurt: 7}
    description: Deal {hurt} to every enemy on a line of 6 cells.
    abilities:
      harpoon:
        hidden: true
        aim: direction
        range: 6
        if: caught(enemies)
        refusal: Nobody is that way.
        cooldown: 8
        area: {line: 6}
        do: {damage: {amount: hurt, who: *foes}}
  cudgel:
    extends: tackle
    name: Cudgel
    numbers: {hurt: 4, wait: 10}
    description: Deal {hurt} to a neighbour and stun it, which breaks its mark.
    abilities:
      cudgel:
        hidden: true
        aim: direction
        range: 1
        if: caught(enemies)
        refusal: Nobody is that way.
        cooldown: wait
        area: {line: 1}
        do:
          - damage: {amount: hurt, who: *foes}
          - apply: {buff: descent_stunned, who: *foes}
  bail:
    extends: tackle
    name: Bail
    numbers: {hurt: 3}
    description: Flood a cone 2 cells deep. Enemies there take {hurt}, and are pushed 2.
    abilities:
      bail:
        hidden: true
        aim: direction
        cooldown: 6
        area: {cone: 2}
        do:
          # Only bare floor, so that it washes away no boss's trick.
          - terrain: {to: water, at: {around: area, terrain: floor}}
          - damage: {amount: hurt, who: *foes}
          - push: {distance: 2, who: *foes}

  # An upgrade changes a named number, and the ability's text follows.
  whetted_gaff:
    extends: descent_upgrade
    name: Whetted gaff
    description: Gaff deals 3 more.
    modify: {gaff.hurt: value + 3}
    offer: {if: carries(gaff)}
  waders:
    extends: descent_upgrade
    name: Waders
    description: Punt gains 2 block.
    modify: {punt.gain: 2}
    offer: {if: carries(punt)}
  wide_net:
    extends: descent_upgrade
    name: Wide net
    description: Net is a cell deeper, and deals 2 more.
    modify: {net.deep: value + 1, net.hurt: value + 2}
    offer: {if: carries(net)}
  whale_iron:
    extends: descent_upgrade
    name: Whale iron
    description: Harpoon deals 5 more.
    modify: {harpoon.hurt: value + 5}
    offer: {if: carries(harpoon)}
  quick_wrist:
    extends: descent_upgrade
    name: Quick wrist
    description: Cudgel is ready 3 turns sooner.
    modify: {cudgel.wait: value - 3}
    offer: {if: carries(cudgel)}
  full_bucket:
    extends: descent_upgrade
    name: Full bucket
    description: Bail deals 4 more.
    modify: {bail.hurt: value + 4}
    offer: {if: carries(bail)}

patch:
  campaigns.descent.heroes.+: angler

x-pond: &pond                     # A target that holds still, for the tests.
  encounter: toad
  hero: angler
  patch: {creatures.toad.state: passive}

tests:
  a_run_offers_the_angler_its_tackle:
    campaign: descent
    hero: angler
    offers: [net, harpoon, cudgel, bail, whetted_gaff, waders]
  no_other_class_is_offered_it:
    campaign: descent
    hero: descent_rogue
    never_offers: [gaff, punt, net, harpoon, cudgel, bail]
  a_step_casts_at_a_knights_move_and_no_nearer:
    <<: *pond
    map: |
      @...
      ...T
    play: [east, {expect: boss.hp == boss.max_hp - cast.hurt}, east, southwest]
    expect: boss.hp == boss.max_hp - cast.hurt
  a_punt_casts_where_it_lands:
    <<: *pond
    map: |
      @.....
      .....T
    play: [{do: {give: waders}}, {use: {item: punt, at: east}}]
    expect: [boss.hp == boss.max_hp - cast.hurt, stamina == 0, block == 2]
  the_gaff_pushes:
    <<: *pond
    map: "@.T.."
    play: [{use: {item: gaff, at: east}}]
    expect: [boss.hp == boss.max_hp - gaff.hurt, distance == 3]
  a_wide_net_roots_three_cells_away:
    <<: *pond
    map: "@..T"
    play: [{do: [{give: net}, {give: wide_net}]}, {use: {item: net, at: east}}]
    expect: [boss.rooted, boss.hp == boss.max_hp - 6]
  the_harpoon_pierces:
    <<: *pond
    map: "@.h..T"
    play: [{do: {give: harpoon}}, {use: {item: harpoon, at: east}}]
    expect: [count(hornet) == 0, boss.hp == boss.max_hp - harpoon.hurt]
  the_cudgel_breaks_a_mark:
    encounter: toad
    hero: angler
    map: "@T"
    play: [{do: {give: cudgel}}, wait, {expect: in_danger}, {use: {item: cudgel, at: east}}]
    expect: hp == max_hp
  bailing_floods_and_pushes:
    <<: *pond
    map: "@T..."
    play: [{do: {give: bail}}, {use: {item: bail, at: east}}, {expect: distance == 3}, east]
    expect: standing_on(water)
