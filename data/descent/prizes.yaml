# One relic for each boss, shown with it on the route. Each also adds 4 HP.

items:
  prize:
    abstract: true
    extends: any_relic
    vars: {growth: 4}
    rules: {grow: {extends: growth}}

  goo_heart:
    extends: prize
    name: Goo's heart
    description: 4 more HP. The first time that you fall below half your HP, you heal 6.
    rules:
      mend:
        extends: relic_rule
        when: hurt
        if: health < 50%
        once: true
        quiet: false
        do: {heal: 6}
  tengu_mask:
    extends: prize
    name: Tengu's mask
    description: 4 more HP. Every 6 turns, a blow of yours is followed by a shuriken for 2.
    rules:
      shuriken: {extends: on_blow, cooldown: 6, quiet: false, do: {damage: 2}}
  yeti_pelt:
    extends: prize
    name: Yeti pelt
    description: 4 more HP. An enemy that strikes you is chilled. Once in 12 turns.
    rules:
      chill:
        extends: relic_rule
        when: struck
        if: by(melee)
        cooldown: 12
        do: {apply: chilled}
  trick_darts:
    extends: prize
    name: Trick darts
    description: 4 more HP. Every fifth blow of yours does 2 more.
    vars: {combo: 0}
    rules:
      combo:
        extends: on_blow
        do:
          if: item.combo >= 4
          do: [{add: {amount: 2}}, {set: {item.combo: 0}}]
          else: {add: {item.combo: 1}}
  dynamo:
    extends: prize
    name: Dynamo
    description: 4 more HP. Every 5 turns, a turn comes off your cooldowns.
    rules:
      spin: {extends: relic_rule, when: turn, every: 5, do: {ready: 1}}
  gilded_wrap:
    extends: prize
    name: Gilded wrap
    description: 4 more HP. Every 15 turns you gain 2 block.
    rules:
      wrap: {extends: relic_rule, when: turn, every: 15, do: {add: {block: 2}}}
  conch:
    extends: prize
    name: Conch
    description: >-
      4 more HP. A draught from your flask floods the ground around the boss, and deals 5 to it.
    rules:
      flood:
        extends: relic_rule
        when: use
        if: by(draught)
        quiet: false
        do:
          - terrain: {to: water, at: {radius: 2, around: boss, terrain: floor}}
          - damage: {amount: 5, who: boss}
  bone_crown:
    extends: prize
    name: Bone crown
    description: 4 more HP. What you kill bursts, for 6 to the enemies within 2 cells of it.
    rules:
      burst:
        extends: relic_rule
        when: kill
        quiet: false
        do: {damage: {amount: 6, who: {group: enemies, in: {radius: 2, around: target}}}}
  royal_seal:
    extends: prize
    name: Royal seal
    description: 4 more HP. Your first blow on a boss in each fight does 12 more.
    rules:
      stamp:
        extends: on_blow
        if: >-
          by(blow) and not (target.is(minion) or target.is(fist)
          or target.is(printer) or target.is(double))
        once: true
        do: {add: {amount: 12}}
  yog_eye:
    extends: prize
    name: Eye of Yog-Dzewa
    description: 4 more HP. It proves that you reached the bottom.
  zot_orb:
    extends: prize
    name: Orb of Zot
    description: 4 more HP. It proves that you reached the bottom.
