# Enchantments for weapons and glyphs for armor. `enchantment: weapon` draws one by weight.

enchantments:
  on_weapon: {abstract: true, tags: [weapon]}

  blazing:
    extends: on_weapon
    description: A hit may scorch, and set alight.
    color: "#ff7a1a"
    weight: 10
    rules:
      scorch:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 3))}% of hits do {1..(item.level + 1)} more
          damage as fire, and half of those set alight.
        when: hit
        chance: (item.level + 1) / (item.level + 3)
        do: &scorch
          - {chance: 50%, apply: burning}
          - damage: {amount: 1..(item.level + 1), type: fire}

  venomous:
    extends: on_weapon
    description: A hit may poison.
    color: "#c36bff"
    weight: 10
    rules:
      envenom:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 3))}% of hits poison for {item.level + 1}
          turns.
        when: hit
        chance: (item.level + 1) / (item.level + 3)
        do: &envenom {apply: {buff: poison, turns: item.level + 1}}

  shocking:
    extends: on_weapon
    description: A hit may loose lightning, which jumps between neighbours but spares you.
    color: "#9fe3ff"
    weight: 6
    rules:
      shock:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 4))}% of hits add up to half of their damage
          as lightning, or double that in water. It weakens with each jump.
        when: hit
        chance: (item.level + 1) / (item.level + 4)
        do: &shock
          chain:
            value: flat(1, amount / 2 - 1)
            next: flat(value / 2, value - 1)
            spares_self: true
            do: {damage: {amount: "value * if(target.standing_on(water), 2, 1)", type: lightning}}

  stunning:
    extends: on_weapon
    description: A hit may paralyse.
    color: "#e8d44d"
    weight: 2
    rules:
      stun:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 8))}% of hits paralyse for up to
          {1.5 + item.level} turns.
        when: hit
        chance: (item.level + 1) / (item.level + 8)
        do: &stun {apply: {buff: paralysis, turns: "real(1, 1.5 + item.level)"}}

  chilling:
    extends: on_weapon
    description: A hit may slow.
    color: "#6f9fd9"
    weight: 2
    rules:
      chill:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 4))}% of hits slow for up to
          {1.5 + item.level} turns.
        when: hit
        chance: (item.level + 1) / (item.level + 4)
        do: &chill {apply: {buff: slow, turns: "real(1, 1.5 + item.level)", stacking: longer}}

  eldritch:
    extends: on_weapon
    description: A hit may send a monster fleeing, or a hero staggering.
    color: "#e05f5f"
    weight: 2
    rules:
      horrify:
        description: >-
          That happens on {round(100 * (item.level + 1) / (item.level + 5))}% of hits, and lasts
          {terror.lasts} turns. More damage ends a monster's terror.
        when: hit
        chance: (item.level + 1) / (item.level + 5)
        do: &horrify {if: target.is(hero), apply: vertigo, else: {apply: terror}}

  lucky:
    extends: on_weapon
    description: A hit rolls its damage again, and keeps the best.
    color: "#7fd13b"
    weight: 2
    rules:
      reroll:
        description: >-
          It rolls {min(12, item.level + 1)} more times, a point lower each time. Those rolls ignore
          armor.
        when: hit
        do: &reroll
          repeat:
            times: min(12, item.level + 1)
            do: {set: {amount: "max(amount, damage_roll - value)"}}

  grim:
    extends: on_weapon
    description: Now and then a hit deals a killing stroke.
    color: "#9a9a9a"
    rules:
      reap:
        description: >-
          {round(100 * (item.level + 8) / (item.level + 100))}% of hits do {100 + 20 * item.level}
          more damage.
        when: hit
        chance: (item.level + 8) / (item.level + 100)
        # Without the cap, one stroke would end most of the fights.
        do: &reap {damage: {amount: "min(target.hp, 100 + 20 * item.level)", type: grim}}

  vampiric:
    extends: on_weapon
    description: You heal by part of the HP that your hits take.
    color: "#c03050"
    rules:
      drain:
        description: >-
          Each hit heals you by up to {round(100 * (item.level + 2) / (item.level + 6))}% of its
          damage.
        when: after_hit
        do: &drain
          value: flat(0, amount * (item.level + 2) / (item.level + 6))
          heal: if(target.resists(vampiric), flat(0, value), value)

  unstable:
    extends: on_weapon
    description: A hit may act as any other enchantment.
    color: "#d98ae0"
    weight: 3
    rules:
      flicker:
        description: >-
          That happens on {round(100 * (item.level + 1) / (item.level + 3))}% of hits, most often as
          Blazing, Venomous or Shocking.
        when: hit
        chance: (item.level + 1) / (item.level + 3)
        do:
          one_of:
            - {weight: 10, do: *scorch}
            - {weight: 10, do: *envenom}
            - {weight: 6, do: *shock}
            - {weight: 2, do: *stun}
            - {weight: 2, do: *chill}
            - {weight: 2, do: *horrify}
            - {weight: 2, do: *reroll}
            - {weight: 1, do: *reap}
            - {weight: 1, do: []}  # Vampiric's share, which has to wait for the damage
      drain:
        hidden: true
        when: after_hit
        if: not target.immune(vampiric)
        chance: (item.level + 1) / (item.level + 3) / 36
        do: *drain

  metabolism:
    description: Being hit may heal you, before the blow lands.
    color: "#ff6b6b"
    tags: [armor]
    rules:
      mend:
        description: >-
          {round(100 * (floor(item.level / 2) + 1) / (floor(item.level / 2) + 5))}% of the blows on
          you heal you {flat(1, max_hp / 5 - 1)} HP.
        when: struck
        if: by(physical)
        chance: (floor(item.level / 2) + 1) / (floor(item.level / 2) + 5)
        do: {heal: "flat(1, max_hp / 5 - 1)"}

  viscosity:
    description: A blow may be held back, and dealt to you one point a turn.
    color: "#8f8fd9"
    tags: [armor]
    rules:
      defer:
        description: >-
          That happens to {round(100 * (item.level + 1) / (item.level + 7))}% of the blows that get
          through your armor.
        when: struck
        if: by(physical) and amount > 0
        chance: (item.level + 1) / (item.level + 7)
        do:
          - apply: {buff: deferred_damage, turns: amount, who: self}
          - set: {amount: 0}

buffs:
  deferred_damage:
    numbers: {hurt: 1}
    description: Blows that your armor held back take {hurt} HP each turn.
    color: "#8f8fd9"
    harmful: true
    stacking: add
    rules:
      seep: {when: turn, do: {damage: hurt}, hidden: true}
