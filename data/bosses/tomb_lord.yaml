# The Tomb Lord: stay off the line that it faces, and whip it from a ledge.
#
# `touch`, the terrain and the heroes come from rules/spelunky.yaml.

buffs:
  resting:
    numbers: {lasts: 3}
    description: No actions for {lasts} turns after a swarm.
    color: "#9fd6b5"
    turns: lasts
  # Timers, each just short of whole turns so that it is over before the hero's next blow.
  smarting: {hidden: true, turns: 0.99}
  bruised: {numbers: {lasts: 2}, hidden: true, turns: lasts - 0.01}

creatures:
  tomb_lord:
    description: A slow giant in bandages, too tall to hurt from the front.
    glyph: M
    color: "#f0e6c8"
    tags: [temple_horror]
    hp: 20
    speed: 10 / 16  # a pixel a step
    sight: 20
    flags: [stiff, vigilant]
    immune: [stunned, paralysis, frost, sleep, flies]
    intent:
      - {if: has(resting), text: resting}
      - {if: cooldown(swarm) > 0, text: "next swarm in {cooldown(swarm)}"}
      - swarm is ready
    rules:
      rise: {when: spawn, do: {face: {straight: true}}, quiet: true, hidden: true}
      too_tall:
        description: >-
          A whip or blade hurts it only from a ledge, once a turn, or by the backswing, for three
          times the damage.
        when: taking_damage
        if: by(swung)
        do:
          # The backswing: the attacker has its back turned.
          - if: target.angle > 90 and target.height <= height + 1
            set: {amount: 3 * amount}
            else:
              - if: target.height == height + 1 and not has(smarting)
                apply: {buff: smarting, who: self}
                else: cancel
      pelted:
        description: Thrown things hurt it at most once in {bruised.lasts} turns.
        when: taking_damage
        if: by(thrown)
        rare: It takes something thrown.
        do: {if: has(bruised), cancel: true, else: {apply: {buff: bruised, who: self}}}
    moves:
      touch:
        numbers: {hurt: 2}
        description: >-
          Its touch takes {hurt} HP and knocks you back: always in front of it, and one time in five
          beside or behind it.
        extends: touch
        chance: if(angle <= 45, 1, 20%)
        do: [{damage: hurt}, {push: 2}]
      swarm:
        name: Fly Swarm
        numbers: {hurt: 2, wait: 11}
        description: >-
          After a turn's warning it spits ten flies along the line that it faces. Each that hits
          takes {hurt} HP and stuns you. It then rests for {resting.lasts} turns, and cannot do it
          again for {wait - 1}.
        if: angle == 0 and target.height <= height + 1
        # Ten turns from the swarm, and one of warning.
        cooldown: wait
        windup: 1
        area: {line: 40, toward: ahead, if: not spot.is(high_ledge)}
        warn: {say: The Tomb Lord's jaw drops open. Something buzzes inside.}
        time: 3
        do:
          - repeat:
              times: 10
              do:
                each:
                  who:
                    group: area
                    prefer: nearest
                    if: not target.is(tomb_lord) and target.height <= height + 1
                  do:
                    # The further a fly goes, the likelier it is to have drifted wide.
                    chance: 2 / (2 + distance)
                    do:
                      - damage: {amount: hurt, type: flies}
                      - apply: {buff: stunned, turns: 2}
                      - push: 1
          - apply: {buff: resting, who: self}
      turn_round:
        numbers: {wait: 3}
        description: It turns towards you at most once in {wait} turns.
        if: angle > 45 and target.height <= height + 1
        cooldown: wait
        do: {face: {straight: true}}
      shamble:
        description: >-
          It walks straight on, even into lava. It turns round at walls and tunnels, but steps round
          what lies between it and you.
        while: any
        do:
          # It is two blocks tall.
          if: ahead.is(tunnel)
          face: back
          else:
            step:
              toward: ahead
              blocked:
                # Turning round here would make it pace for ever, since it turns back to its foe.
                if: sees_target and distance > 1 and angle <= 45 and not target.over(tunnel)
                step: {toward: target, blocked: {face: back}}
                else: {face: back}
    drops:
      - {item: sceptre, if: depth == 13}
      - {item: bone, count: 4}

  magma_man:
    numbers: {lasts: 8}
    description: He leaps from the lava, burns whoever he touches, and soon cools.
    pronoun: he
    glyph: m
    color: "#ff7a1a"
    tags: [temple_horror]
    faction: magma
    hp: 1
    speed: 0.75
    flags: [invulnerable, inert, stiff]
    vars: {heat: lasts}
    intent: "cools in {heat}"
    rules:
      cool:
        description: He is gone after {lasts} turns.
        when: turn
        every: 1
        do: [{add: {heat: -1}}, {if: heat <= 0, leave: self}]
      loom: {when: [spawn, step], do: face, quiet: true, hidden: true}
    moves:
      touch:
        numbers: {hurt: 2, wait: 4}
        description: >-
          His touch takes {hurt} HP, at most once in {wait} turns: always in front of him, and one
          time in five beside or behind him.
        extends: touch
        chance: if(angle <= 45, 1, 20%)
        cooldown: wait
        do: {damage: {amount: hurt, type: fire}}
      turn_round: {if: distance == 1, do: face, hidden: true}

encounters:
  tomb_lord:
    extends: spelunky_fight
    name: The Temple
    description: >-
      Two touches or two flies end you. Keep from in front of the Tomb Lord, and step off its line
      when its jaw drops. Fetch the machete, and strike from a tunnel.
    boss: tomb_lord
    depth: 13
    rules:
      erupt:
        description: Now and then a Magma Man leaps from the lava.
        when: turn
        every: 6
        chance: 50%
        do:
          each:
            cell: {anywhere: true, terrain: lava, pick: 1}
            do: {summon: {creature: magma_man, at: {radius: 1, terrain: floor}}}
    # Armor would stop nearly every blow of a caveman.
    par:
      heroes:
        spelunker: {gear: {cave_bomb: 0}}
        warrior: {gear: {dart: 0, armor: 0}}
        mage: {gear: {wand: 0, armor: 0}}
        rogue: {gear: {dart: 0, armor: 0, cloak: 0, bomb: 0}}
        huntress: {gear: {dart: 0, armor: 0}}
    arena:
      legend:
        M: tomb_lord
        c: caveman
        "=": ledge
        "-": tunnel
        X: block
        "^": spikes
        L: lava
        s: spear_trap
        "*": rock
        m: {item: machete, terrain: tunnel}
        S: spike_shoes
        g: shotgun
        b: cave_bomb
      # A ledge or a bomb beats the Tomb Lord at no risk, so both lie beyond the cavemen.
      map: |
        ###########################
        #########S#####LL####XXX###
        #######......s.......XgX###
        ######...............XXX.##
        #####..*....#......c......#
        #####..................M..#
        #@---.....................#
        #####.......#c........c...#
        ######..........c...s....##
        #######............c.c.=b##
        ########---m#^^#####LL#####
        ###########################
