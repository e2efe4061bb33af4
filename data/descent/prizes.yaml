# One relic for each boss, shown with it on the map. Most are a small form of its own trick.

items:
  prize: {abstract: true, extends: any_relic}

  goo_heart:
    extends: prize
    name: Goo's heart
    numbers: {heals: 2}
    description: You heal {heals} as each fight starts.
    rules:
      mend: {extends: on_start, do: {heal: heals}}
  tengu_mask:
    extends: prize
    name: Tengu's mask
    numbers: {hurt: 3, pace: 5}
    description: >-
      Once in {pace} turns, an ability that moves you throws shuriken along your row and column, for
      {hurt}.
    rules:
      shuriken:
        extends: on_step
        when: teleport
        cooldown: pace
        do: {damage: {amount: hurt, who: {group: enemies, in: {cross: 6}}}}
  yeti_pelt:
    extends: prize
    name: Yeti pelt
    numbers: {hurt: 5, pace: 8}
    description: >-
      Every {pace} turns, icicles deal {hurt} to each enemy that is exactly 2 cells from you.
    rules:
      chill:
        extends: on_step
        when: turn
        every: pace
        do: {damage: {amount: hurt, who: {group: enemies, if: distance == 2}}}
  trick_darts:
    extends: prize
    name: Trick darts
    numbers: {more: 4}
    description: Every sixth blow of yours does {more} more.
    vars: {combo: {max: 5, show: bar}}
    rules:
      combo:
        extends: on_blow
        do:
          if: item.combo >= 5
          do: [{add: {amount: more}}, {set: {item.combo: 0}}]
          else: {add: {item.combo: 1}}
  dynamo:
    extends: prize
    name: Dynamo
    numbers: {pace: 4}
    description: >-
      Once in {pace} turns, a step along a row or a column takes a turn off your cooldowns.
    rules:
      spin:
        extends: relic_rule
        when: step
        area: {cross: 1, around: spot}
        if: caught(hero)
        cooldown: pace
        do: {ready: 1}
  gilded_wrap:
    extends: prize
    name: Gilded wrap
    numbers: {more: 2, pace: 3}
    description: >-
      Once in {pace} turns, a blow does {more} more to an enemy that does not face you squarely.
    rules:
      wrap:
        extends: on_blow
        if: by(blow) and target.angle >= 45
        cooldown: pace
        do: {add: {amount: more}}
  conch:
    extends: prize
    name: Conch
    numbers: {hurt: 6, pace: 8}
    description: Every {pace} turns, a wave deals {hurt} to your neighbours and pushes them 2 cells.
    tags: [descent_pusher]
    rules:
      flood:
        extends: on_step
        when: turn
        every: pace
        do: {each: {who: {group: enemies, within: 1}, do: [{damage: hurt}, {push: 2}]}}
  bone_crown:
    extends: prize
    name: Bone crown
    numbers: {hurt: 5}
    description: What you kill bursts, for {hurt} to the enemies beside it.
    rules:
      burst:
        extends: on_step
        when: kill
        do: {damage: {amount: hurt, who: {group: enemies, in: {radius: 1, around: target}}}}
  royal_seal:
    extends: prize
    name: Royal seal
    numbers: {gain: 2}
    description: >-
      Each time that you turn a boss's own trick on it, you gain {gain} block and 1 stamina.
    vars: {counted: 0}
    rules:
      reset: {extends: on_start, do: {set: {item.counted: 0}}}
      stamp:
        extends: relic_rule
        when: turn
        if: fight.tricks > item.counted
        do: [{set: {item.counted: fight.tricks}}, {add: {block: gain, stamina: 1}}]
  yog_eye:
    extends: prize
    name: Eye of Yog-Dzewa
    description: It proves that you reached the bottom.
  zot_orb:
    extends: prize
    name: Orb of Zot
    description: It proves that you reached the bottom.
