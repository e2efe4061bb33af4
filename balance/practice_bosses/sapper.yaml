# The decision: when to leave the Sapper to stamp out a fuse, which saves the keg and arms your next blow.

terrain:
  sapper_fuse:
    name: fuse
    description: Fire runs along it to the keg, a cell each turn.
    glyph: "-"
    color: "#b09a70"
  sapper_ash:
    name: burnt fuse
    description: The Sapper lays it again before he lights the next.
    glyph: ","
    color: "#707070"
  sapper_flame:
    name: burning fuse
    description: Step on it, or stand in its way, to put it out and take the match.
    glyph: "*"
    color: "#ffb040"
    rules:
      stamp:
        when: enter
        if: is(hero)
        hidden: true
        do: [{terrain: sapper_ash}, {say: You stamp out the fuse.}, {apply: sapper_match}]

buffs:
  sapper_match:
    name: match
    description: Your next blow on the Sapper sets off one of his grenades.
    color: "#ffb040"
    turns: 6

creatures:
  sapper:
    extends: descent_boss
    name: Sapper
    description: He has laid four fuses to the keg, and wears his grenades on his belt.
    pronoun: he
    glyph: S
    color: "#d9a05a"
    hp: 240
    speed: 0.5
    approach: 2
    targets: [descent_decoy, hero]
    rules:
      belt:
        numbers: {blast: 36}
        description: A blow from you while you hold the match deals {blast} more.
        when: taking_damage
        if: by(descent_blow) and hero.has(sapper_match)
        do:
          - cure: {buff: sapper_match, who: hero}
          - say: A grenade goes off on his belt!
          - add: {amount: blast, fight.tricks: 1}
    moves:
      spade:
        extends: descent_strike
        description: He marks three cells on your side, then deals {hurt} to you there.
        if: distance == 1
        cooldown: 2
        area: {pattern: "xxx\n.@.", toward: target}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area, if: not target.is(sapper_keg)}}}
      grenade:
        extends: descent_lob
        description: He marks a cross on you, then deals {hurt} to you there.
        area: {cross: 1, around: target, minus: self}
        do: *you
    phases:
      singed:
        starts: health <= 50%
        do: {say: The Sapper opens a box of nails.}
        moves:
          nails:
            extends: descent_strike
            description: He marks eight lines, then deals {hurt} to you along them.
            cooldown: 4
            area: {star: 4, minus: self}
            do: *you

  sapper_keg:
    name: Powder keg
    description: You lose if three fuses reach it.
    glyph: "0"
    color: "#ffe890"
    hp: 30
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]
    immune: [descent_blow] # Or the Rogue's Swap would chip it.

encounters:
  sapper_magazine:
    extends: descent_fight
    name: The Magazine
    description: Stamp out each fuse before it reaches the keg, and carry the match to the Sapper.
    numbers: {fog_comes: 45}
    boss: sapper
    lose: count(sapper_keg) == 0
    goal: Kill the Sapper before three fuses reach the keg.
    rules:
      burn:
        extends: descent_timed
        numbers: {hurt: 10}
        description: A fuse burns a cell each turn, and at its end deals {hurt} to the keg.
        every: 1
        do:
          - area: {cross: 1, around: &flame {anywhere: true, terrain: sapper_flame}}
            damage: {amount: hurt, type: fire, who: {group: sapper_keg, in: area}}
          - area: {cross: 1, around: *flame, terrain: sapper_fuse}
            do: [{terrain: {to: sapper_ash, at: *flame}}, {terrain: sapper_flame}]
      light:
        extends: descent_timed
        description: Every 7 turns one of the four fuses is lit at its far end.
        every: 1
        if: mod(turn, 7) == 2
        do:
          - terrain: {to: sapper_fuse, at: {anywhere: true, terrain: sapper_ash}}
          - terrain: {to: sapper_flame, at: {region: ends, free: true, pick: 1}}
          - say: A fuse begins to hiss.
    arena:
      legend:
        S: sapper
        K: sapper_keg
        "-": sapper_fuse
        e: {terrain: sapper_fuse, region: ends}
      map: |
        #############
        #...........#
        #..e---..S..#
        #.....-...e.#
        #.....-...-.#
        #.----K----.#
        #.-...-.....#
        #.e.@.-.....#
        #.....---e..#
        #...........#
        #############
