# A feat for each boss's own idea, and five for others too. The hero counts what those need.

rules:
  counting: {hidden: true, quiet: true}

patch:
  heroes.hero.vars: {wounds: 0, draughts: 0, kills: 0, abilities_used: 0}
  heroes.hero.rules:
    count_wounds: {extends: counting, when: hurt, do: {add: {wounds: 1}}}
    count_kills: {extends: counting, when: kill, do: {add: {kills: 1}}}
    count_uses:
      extends: counting
      when: use
      do: {add: {draughts: by(descent_draught), abilities_used: not by(descent_draught)}}

  campaigns.descent.feats:
    swift:
      numbers: {goal: 28}
      description: Win within {goal} turns.
      if: turn <= goal
      progress: "{turn}/{goal}"
      pays: 25
    untouched:
      description: Win without losing HP.
      if: wounds == 0
      pays: 35
    thrift:
      description: Win without a draught, and hurt at most twice.
      if: draughts == 0 and wounds <= 2
      progress: "{wounds}/2"
      pays: 20
    footwork:
      numbers: {goal: 4}
      description: Win with at most {goal} uses of your abilities.
      if: abilities_used <= goal
      progress: "{abilities_used}/{goal}"
      pays: 30
    sweep:
      numbers: {goal: 10}
      description: Make {goal} kills.
      # Tengu fights alone, and Zot almost.
      bosses: [goo, yeti, gnoll, dm300, tomb_lord, crab_king, skeleton_king, dwarf_king, yog]
      if: kills >= goal
      progress: "{kills}/{goal}"
      pays: 25

    impaler: &trick
      bosses: goo
      numbers: {goal: 2}
      description: Make Goo leap onto {goal} stakes.
      if: fight.tricks >= goal
      progress: "{fight.tricks}/{goal}"
      weight: 4
      pays: 25
    welcome:
      <<: *trick
      bosses: tengu
      numbers: {goal: 3}
      description: Take Tengu's landing cell {goal} times.
    icebreaker:
      <<: *trick
      bosses: yeti
      numbers: {goal: 3}
      description: Bring {goal} icicles down on the Yeti King.
    return_fire:
      <<: *trick
      bosses: gnoll
      numbers: {goal: 4}
      description: Burst {goal} of its own pots on the Gnoll.
    wrecker:
      <<: *trick
      bosses: dm300
      numbers: {goal: 3}
      description: Make DM-300 wreck {goal} Printers.
    unwrapped:
      <<: *trick
      bosses: tomb_lord
      numbers: {goal: 4}
      description: Tear the Tomb Lord's wrappings {goal} times.
    short_circuit:
      <<: *trick
      bosses: crab_king
      numbers: {goal: 3}
      description: Hit the Crab King with {goal} surges.
    bone_setter:
      <<: *trick
      bosses: skeleton_king
      numbers: {goal: 4}
      description: Burst {goal} skeletons on their King.
    usurper:
      <<: *trick
      bosses: dwarf_king
      numbers: {goal: 4}
      description: Beat the Dwarf King to {goal} pedestals.
    black_eye:
      <<: *trick
      bosses: yog
      numbers: {goal: 5}
      description: Make a Fist pound the eye {goal} times.
    true_sight:
      <<: *trick
      bosses: zot
      numbers: {goal: 8}
      description: Make Zot break {goal} of his doubles.
