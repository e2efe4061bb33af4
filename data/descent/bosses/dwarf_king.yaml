# The idea: beat him to each pedestal that lights up. `fight.tricks` counts those that you take.

terrain:
  cold_pedestal:
    name: cold pedestal
    description: It may be the next to light up.
    glyph: "_"
    color: "#8a8470"
  pedestal:
    name: lit pedestal
    numbers: {hurt: 50}
    description: Reach it first, and the King takes {hurt}. If he does, he raises a Lich.
    glyph: "Ω"
    color: "#ffe060"
    background: "#5a4810"
    rules:
      claim:
        name: pedestal
        when: enter
        if: is(hero) or is(dwarf_king)
        hidden: true
        do:
          - terrain: cold_pedestal
          - set: {fight.lit: 0}
          - if: is(hero)
            do:
              - say: The pedestal answers to you, and the King reels!
              - add: {fight.tricks: 1}
              - damage: {amount: hurt, who: boss}
            else:
              - say: The King takes the pedestal. A Lich rises.
              - add: {fight.pedestals_lost: 1}
              - summon: {creature: lich, delay: 1, at: {ring: 2}}

creatures:
  dwarf_king:
    extends: boss
    name: Dwarf King
    description: He makes for each pedestal that lights up. When he falls, his Tomb remains.
    pronoun: he
    glyph: K
    color: "#f0c850"
    hp: 310
    approach: {to: {anywhere: true, terrain: pedestal}, distance: "if(fight.lit, 0, 2)"}
    rules:
      light:
        extends: timed
        numbers: {pace: 7}
        description: Every {pace} turns a pedestal lights up, if none is lit.
        if: turn >= 1 and not fight.lit
        cooldown: pace
        do:
          each:
            cell:
              anywhere: true
              terrain: cold_pedestal
              free: true
              if: hero.distance(spot) >= 3 and distance(spot) >= hero.distance(spot) + 1
              pick: 1
              else:
                anywhere: true
                terrain: cold_pedestal
                free: true
                beyond: 4
                around: self
                pick: 1
            do: [{terrain: pedestal}, {set: {fight.lit: 1}}, {say: A pedestal lights up!}]
      call:
        extends: timed
        numbers: {pace: 3}
        description: Every {pace} turns an undead dwarf rises, while there are fewer than three.
        every: pace
        if: count(undead) < 3
        do: {summon: {creature: undead, delay: 1, at: {ring: 3, around: hero}}}
      banners:
        extends: timed_mark
        numbers: {hurt: 17, pace: 4}
        description: >-
          Every {pace} turns, falling banners mark cells near you. After {turns} turns they deal
          {hurt}.
        every: pace
        area: {radius: 2, around: hero, free: true, terrain: floor, pick: 7}
    moves:
      hammer:
        extends: strike
        numbers: {hurt: 17, turns: 2}
        description: >-
          He marks the cells around you for {turns} turns, standing still, then deals {hurt}.
        if: distance <= 3
        cooldown: 6
        windup: turns
        area: {radius: 1, around: target, minus: self}
      decree:
        extends: lob
        numbers: {hurt: 17}
        description: He marks your cell and the four next to it, then deals {hurt} there.
        cooldown: 2
        area: {cross: 1, around: target, minus: self}
      sceptre:
        extends: strike
        numbers: {hurt: 17}
        description: He marks a line, then deals {hurt} along it.
        area: {line: 10, eight_ways: true}
    phases:
      tomb:
        description: His Tomb takes his place, and cannot move. A Lich rises.
        starts: death
        title: King's Tomb
        glyph: T
        hp: 100
        speed: 0
        flags: [anchored, stiff, vigilant]
        without: [hammer, decree]
        do:
          - say: The King sinks into his Tomb. Its keeper rises.
          - summon: {creature: lich, delay: 1, at: {ring: 3, around: hero}}
        moves:
          toll:
            extends: strike
            numbers: {hurt: 17}
            description: His Tomb marks the ring around it that you are on, then deals {hurt} there.
            cooldown: 2
            area: {ring: distance}

  undead:
    extends: minion
    name: Undead dwarf
    description: It keeps two cells off, and gets in your way.
    glyph: u
    color: "#c0b090"
    hp: 2
    approach: 2
    moves:
      pick:
        extends: strike
        numbers: {hurt: 14}
        description: It marks three cells between you and it, then deals {hurt} to you there.
        if: distance <= 2
        area: {cone: 1, plus: target}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area}}}

  lich:
    extends: minion
    name: Lich
    description: It keeps its distance, and is harder to put down than the rest.
    glyph: L
    color: "#b48cd9"
    hp: 8
    approach: 4
    moves:
      bolt:
        extends: strike
        description: It marks a line, then deals {hurt} to you there.
        area: {line: 12, eight_ways: true}
        do: *you

encounters:
  dwarf_king:
    extends: fifth_fight
    name: The Throne Hall
    description: >-
      Race the King to each pedestal that lights up. Yours hurt him badly. If he takes three, you
      lose.
    boss: dwarf_king
    vars:
      lit: 0
      pedestals_lost: {max: 3, show: bar}
    lose: fight.pedestals_lost >= 3
    goal: Destroy the King and his Tomb before he takes three pedestals.
    tactics:
      moves:
        race: {if: fight.lit, priority: 45, do: {go_to: pedestal}}
    arena:
      legend: {K: dwarf_king, _: cold_pedestal}
      maps:
        - |
          #############
          #....._.....#
          #._......._.#
          #...&...&...#
          #...........#
          #...@...K...#
          #...........#
          #...&.~.&...#
          #._...~..._.#
          #....._.....#
          #############
        - |
          #############
          #.._....._..#
          #.....K.....#
          #...........#
          #....&......#
          #_...~~...._#
          #......&....#
          #.....@.....#
          #...........#
          #.._....._..#
          #############
