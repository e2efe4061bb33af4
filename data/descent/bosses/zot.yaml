# The decision: dodge every mark, or trust the tell and stand in the false ones to reach Zot.
#
# The tell: only the true Zot looks at you. The doubles all look away.

creatures:
  zot:
    extends: boss
    name: Zot
    description: His doubles cast all that he casts, but only his own spells land.
    pronoun: he
    glyph: Z
    color: "#7fe0c0"
    hp: 285
    damage: 4
    rules:
      scatter:
        description: Every 14 turns he vanishes, and comes back among two doubles.
        when: turn
        cooldown: 14
        if: not (winding_up or helpless)
        do:
          - leave: double
          - teleport: &around_you {ring: 4, around: hero, in_view: true}
          - face: target
          - summon: {creature: double, count: 2, at: *around_you, delay: 0}
    moves:
      lance: &lance
        description: He marks a line for a turn, then deals 15 along it.
        if: clear_shot
        chance: 35%
        cooldown: 4
        windup: 1
        area: {line: 10, leave_exit: 1}
        do: {damage: 15}
      star: &star
        description: He marks a star under you for 2 turns, then deals 15 there.
        chance: 25%
        cooldown: 7
        windup: 2
        area: {star: 2, around: target, minus: {under: self}, leave_exit: 1}
        do: {damage: 15}
      sting:
        description: From afar his sting deals 4, and cannot be dodged.
        if: distance > 1 and clear_shot
        chance: 50%
        do: {attack: {ranged: true}}
    phases:
      unravelling:
        starts: health <= 60%
        gate: true
        do: {say: "\"Which of us did you strike?\" say three voices."}
        moves:
          orbs:
            description: He sends two orbs after you, which deal 11.
            chance: 40%
            cooldown: 9
            do:
              launch:
                name: orb
                glyph: o
                count: 2
                spread: 90
                homing: 30
                range: 8
                hits: enemies
                do: {damage: 11}
      unbound:
        starts: health <= 25%
        gate: true
        do: {say: The doubles stop pretending.}
        rules:
          shatter:
            description: Every 7 turns each double bursts after 2 turns, for 12 around it.
            when: turn
            every: 7
            do:
              later:
                name: shattering double
                turns: 2
                area:
                  radius: 1
                  around: {under: double}
                  minus: {under: everyone, minus: hero}
                  leave_exit: 1
                do: {damage: 12}

  double:
    extends: boss
    name: Zot
    description: His doubles cast all that he casts, but only his own spells land.
    pronoun: he
    glyph: Z
    color: "#7fe0c0"
    disguise: zot
    hp: 1
    rules:
      watch: {do: {face: away}}
      appear: {when: spawn, hidden: true, quiet: true, do: {face: away}}
      unmask: {when: death, hidden: true, do: {say: It was only a double.}}
      fury: null
    moves:
      lance: {<<: *lance, do: []}
      star: {<<: *star, do: []}

encounters:
  zot:
    extends: last_fight
    name: The Mirror Vault
    description: >-
      Only the true Zot turns to look at you. The arrow beside each shows which way it faces.
    boss: zot
    arena:
      generate: {kind: hall, width: 23, height: 13, place: {zot: 1, water: 8}}
