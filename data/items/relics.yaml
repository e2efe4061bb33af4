# Tier-6 weapons. Each has its own enchantment, and a power that takes a full charge to invoke.
# Against a thick hide they do double damage, and Jupiter's Wrath four times.

items:
  melee_relic:
    abstract: true
    extends: melee_weapon
    color: "#ffd700"
    tags: [weapon, relic, tier6, upgradable, reinforced]
    vars: {tier: 6}
    damage: (6 + item.level)..(40 + 6 * item.level)
    modify: {damage: null}
    charges: 1000
    recharge: 1 / max(1, item.level)
    price: 2500
    rules:
      cleave:
        extends: hide_piercing
        description: Against a thick hide it does twice the damage, and all of that gets through.
        do: {set: {amount: 2 * amount}}
    abilities:
      invoke:
        refusal: You must be wielding it.
        tags: [magic]
        offered: item.equipped
        charges: 1000

  ares_sword:
    extends: melee_relic
    name: Ares Sword
    description: It draws life from every enemy near you. Invoked, it knits your wounds.
    enchantment: drawing
    abilities:
      invoke:
        description: You regenerate for {10 + 2 * item.level} turns.
        do: {apply: {buff: regeneration, turns: 10 + 2 * item.level}}
        advice: {recover: not has(regeneration)}

  crom_cruach_axe:
    extends: melee_relic
    name: Crom Cruach Axe
    description: It always finds its best blow. Invoked, it wards off gas, fire, poison and rays.
    enchantment: fated
    abilities:
      invoke:
        description: >-
          For {4 + 2 * floor(item.level / 10)} turns, gas, fire, poison, lightning and death rays do
          nothing to you.
        do: {apply: {buff: warded, turns: 4 + 2 * floor(item.level / 10)}}
        advice: {cure: gassed or has(burning) or has(poison), desperate: true}

  lokis_flail:
    extends: melee_relic
    name: Loki's Flail
    description: It spreads a plague that works beside poison. Invoked, it hides you.
    enchantment: pestilent
    abilities:
      invoke:
        description: You are invisible for {invisibility.lasts} turns, or until you attack.
        do: {apply: invisibility}
        advice: {escape: not invisible}

  neptunus_trident:
    extends: melee_relic
    name: Neptunus Trident
    description: Its blows arc to the enemies near you. Invoked, it floods the floor and slows them.
    enchantment: stormy
    abilities:
      invoke:
        description: >-
          The floor within {max(1, floor(item.level / 5) - 1)} cells turns to water, and everyone
          else there is slowed for {floor(10 / 3 + item.level)} turns.
        # Its blows spend charge too, so it is seldom quite full.
        charges: 800
        area: {radius: "max(1, floor(item.level / 5) - 1)", in_view: true}
        do:
          - apply: {buff: slow, turns: 10 / 3 + item.level}
          - terrain: {to: water, at: {around: area, terrain: floor}}
        advice: {buff: foes(1) >= 2 or distance == 1 and target.hp > hp}

  jupiters_wrath:
    extends: boomerang
    name: Jupiter's Wrath
    description: A thunderbolt that terrifies, and returns. Invoked, it blasts all around you.
    color: "#ffd700"
    tags: [missile, relic, tier6, upgradable, reinforced]
    damage: (4 + 2 * item.level)..(8 + 4 * item.level)
    enchantment: eldritch
    charges: 1000
    recharge: 1 / max(1, item.level)
    price: 2500
    rules:
      cleave:
        extends: hide_piercing
        description: >-
          Against a thick hide it does four times the damage, and all of that gets through.
        do: {set: {amount: 4 * amount}}
    abilities:
      throw: {advice: {attack: 3 * (distance > 1 and idle < 8)}}
      invoke:
        description: >-
          Everyone else within {max(1, floor(item.level / 3))} cells takes
          {(8 + 4 * item.level)..(32 + 16 * item.level)} damage, less armor. One in three is
          paralysed for a turn.
        tags: [magic]
        charges: 1000
        area: {radius: "max(1, floor(item.level / 3))"}
        do:
          - damage:
              amount: (8 + 4 * item.level)~(32 + 16 * item.level)
              type: explosion
              armor: true
          - each: {do: {chance: 1 / 3, apply: {buff: paralysis, turns: 1}}}
        advice: {attack: 50 * (foes(1 + item.level / 4) >= 2 and distance <= 1 + item.level / 4)}

enchantments:
  drawing:
    extends: vampiric
    description: Your hits heal you, and drain nearby enemies.
    tags: [vampiric]
    rules:
      drain:
        description: >-
          Each hit heals you by up to {round(100 * (item.level + 2) / (item.level + 6))}% of its
          damage. Enemies within {2 * item.level} cells lose as much, unless that would kill or wake
          them.
        do:
          - value: flat(0, amount * (item.level + 2) / (item.level + 6))
            do:
              - heal: if(target.resists(vampiric), flat(0, value), value)
              - damage:
                  amount: value
                  who:
                    group: enemies
                    within: 2 * item.level
                    if: target.hp > value and not target.state(passive)

  fated:
    extends: lucky
    description: It rolls its damage several times and keeps the best, which ignores armor.
    tags: [lucky]
    rules:
      reroll:
        description: It rolls {min(12, item.level + 1)} more times.
        do:
          repeat:
            times: min(12, item.level + 1)
            do: {set: {amount: "max(amount, damage_roll)"}}

  pestilent:
    extends: venomous
    description: A hit may infect with pestilence, which hurts as poison does and adds to it.
    tags: [poison]
    rules:
      envenom:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 3))}% of hits infect for {item.level + 1}
          turns.
        do: {apply: {buff: pestilence, turns: item.level + 1}}

  stormy:
    description: For 10 charges, a hit may also strike each nearby enemy, though never to death.
    color: "#5fa8ff"
    rules:
      arc:
        description: >-
          Half of the enemies within {2 * item.level} cells take the blow's damage, or double in
          water. One that would die is paralysed instead.
        when: hit
        if: item.charges >= 10
        do:
          - add: {item.charges: -10}
          - each:
              who: {group: enemies, within: 2 * item.level, if: not target.state(passive)}
              do:
                - value: amount * if(target.standing_on(water), 2, 1)
                  chance: 50%
                  do:
                    - if: value < target.hp
                      damage: {amount: value, type: lightning}
                      else:
                        - damage: {amount: target.hp - 2, type: lightning}
                        - apply: {buff: paralysis, turns: "real(1, 1.5 + item.level)"}

buffs:
  pestilence: {extends: poison, tags: [poison], color: "#a3b83b"}

  warded:
    description: Gas, fire, poison, lightning and death rays do nothing to you.
    color: "#ffd700"
    immune: [gas, fire, poison, lightning, disintegration]
