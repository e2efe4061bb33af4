# Scrolls. Fire may destroy them, and the blind cannot read.

items:
  scroll:
    abstract: true
    glyph: "?"
    color: "#f0e6c8"
    tags: [scroll]
    stacks: true
    price: 40
    abilities:
      read:
        tags: [magic]
        consumes: true
        if: not has(blindness)
        refusal: You cannot read while blind.

  # It acts on the enemies in view, and `target.seen` also holds for those that mind vision shows.
  scroll_against_enemies:
    abstract: true
    extends: scroll
    abilities:
      read:
        if: not has(blindness) and count_seen(enemies) > 0
        refusals: {if: not has(blindness), text: No enemy is in view.}

  scroll_of_upgrade:
    extends: scroll
    description: >-
      It upgrades an item by one level, up to +15. Tier-6 weapons, the Spork and the Chainsaw Hand
      have no limit.
    color: "#ffd700"
    price: 200
    abilities:
      read:
        description: You choose the item.
        tags: [magic, camp]
        aim: item
        accepts: >-
          item.is(upgradable) and (item.level < 15 or item.is(reinforced)
          or item.is(weapon) and carries(adamantite_weapon)
          or item.is(armor) and carries(adamantite_armor)
          or item.is(ring) and carries(adamantite_ring))
        do: {with_item: {item: chosen, do: {add: {item.level: 1}}}}
        advice: {prepare: true}

  scroll_of_magical_infusion:
    extends: scroll_of_upgrade
    description: It upgrades a weapon or armor, even past +15, and gives it a new enchantment.
    price: 300
    abilities:
      read:
        accepts: >-
          item.is(upgradable) and not item.is(relic)
          and (item.is(weapon) or item.is(missile) or item.is(armor))
        do:
          with_item:
            item: chosen
            do:
              - add: {item.level: 1}
              - {if: item.is(armor), enchant: armor, else: {enchant: weapon}}

  scroll_of_recharging:
    extends: scroll
    description: It fills every wand that you carry.
    abilities:
      read:
        hidden: true
        do: {with_item: {item: wand, do: {set: {item.charges: item.max_charges}}}}
        advice: {buff: carries(wand) and charges(wand) < 1 and (wand_lore or distance > 2)}

  scroll_of_psionic_blast:
    extends: scroll_against_enemies
    description: >-
      It deals {20 + 8 * level} damage to every enemy in view. It costs you
      {floor(max(max_hp / 5, hp / 2))} HP, and leaves you paralysed and blind.
    color: "#d98ae0"
    price: 80
    abilities:
      read:
        numbers: {paralysed_for: 4..5, blind_for: 6..8}
        description: You are paralysed for {paralysed_for} turns, and blind for {blind_for}.
        do:
          # A blast for a monster's full HP would make two scrolls the answer to any boss.
          - damage:
              amount: min(target.max_hp, 20 + 8 * level)
              type: psionic
              who: {group: enemies, if: target.seen}
          - damage: {amount: "max(max_hp / 5, hp / 2)", type: psionic, who: self}
          - apply: {buff: paralysis, turns: paralysed_for, who: self}
          - apply: {buff: blindness, turns: blind_for, who: self}
        advice: {attack: 20 * (foes(8) >= 5 and foes(2) == 0 and health > 80%)}

  scroll_of_magic_mapping:
    extends: scroll
    description: It shows the whole arena and its traps. A clouded mind needs Spectacles.
    price: 25
    abilities:
      read:
        refusals: {if: has(blindness), text: You cannot read while blind.}
        hidden: true
        if: not has(blindness) and (not has(clouded) or wields(spectacles))
        refusal: Something here clouds your mind. Spectacles would see through it.
        do: {reveal: {at: {anywhere: true}}}
        advice: {scout: idle == 12}

  scroll_of_terror:
    extends: scroll_against_enemies
    description: Every enemy in view flees for {terror.lasts} turns, or until it is hurt.
    abilities:
      read:
        hidden: true
        do: {apply: {buff: terror, who: {group: enemies, if: target.seen}}}
        advice: {escape: foes(2) > 0 and not target.afraid and not target.immune(terror)}

  scroll_of_lullaby:
    extends: scroll_against_enemies
    description: Every enemy in view falls asleep in a few turns, unless it is hurt first.
    abilities:
      read:
        hidden: true
        do: {apply: {buff: drowsy, who: {group: enemies, if: target.seen}}}
        advice: {buff: foes(5) >= 4 and not target.has(sleep) and not target.immune(sleep)}

  scroll_of_rage:
    extends: scroll_against_enemies
    description: Every enemy in view turns on the others for {amok.lasts} turns.
    abilities:
      read:
        hidden: true
        do: {apply: {buff: amok, who: {group: enemies, if: target.seen}}}
        advice: {buff: foes(3) >= 3 and not target.berserk and not target.immune(amok)}

  scroll_of_teleportation:
    extends: scroll
    description: It takes you somewhere else that you could see from here, well away from this spot.
    abilities:
      read:
        hidden: true
        # Anywhere at all could be a sealed room.
        do: {teleport: {nearby: 150, beyond: 4, in_view: true, else: {nearby: 30}}}
        advice: {escape: foes(1) > 0}

  scroll_of_regrowth:
    extends: scroll
    description: High grass springs from the bare floor around you, and the arena is mapped.
    color: "#6fd35f"
    abilities:
      read:
        hidden: true
        do:
          - terrain: {to: high_grass, at: {radius: 4, terrain: floor, free: true}}
          - {if: not has(clouded) or wields(spectacles), reveal: {at: {anywhere: true}}}
        advice: {escape: foes(1) == 0 and foes(8) > 0}
