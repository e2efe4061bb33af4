# Changes for any fight. Switch one on with `--mutator ID`, or with `m` in Practice.

mutators:
  thick_hides:
    description: Every creature but you has half as much HP again.
    patch:
      creatures.*.hp: value * 1.5
      creatures.*.phases.*.hp: value * 1.5

  high_stakes:
    description: All damage is doubled, to you and to your enemies.
    rules:
      high_stakes:
        hidden: true
        when: taking_damage
        who: everyone
        do: {set: {amount: 2 * amount}}

  short_supplies:
    description: A hero at par brings half as many healing potions, rounded down.
    patch:
      encounters.*.par.gear.potion_of_healing: floor(value / 2)
      encounters.*.par.heroes.*.gear.potion_of_healing: floor(value / 2)

  blood_price:
    numbers: {wait: 20}
    description: Each kill heals you by a tenth of your HP, but every {wait} turns you lose as much.
    rules:
      blood_won: {when: kill, do: {heal: {amount: 10% * hero.max_hp, who: hero}}, hidden: true}
      blood_owed:
        hidden: true
        when: turn
        every: wait
        do: {damage: {amount: 10% * hero.max_hp, who: hero}}
