# Dew, and the vial that gathers it. A drop heals more the deeper the fight.

items:
  dewdrop:
    description: >-
      It adds {item.dew} dew to a Dew Vial. If you have none with room, it heals you
      {item.healing + floor((depth - 1) / 5) + dew_bonus} HP.
    glyph: "`"
    color: "#9fe3ff"
    tags: [dew]
    stacks: true
    vars: {dew: 1, healing: 1}
    rules:
      gather:
        hidden: true
        when: pickup
        do:
          - value: item.dew * item.count
            if: carries(dew_vial) and charges(dew_vial) < 100
            with_item: {item: dew_vial, do: {add: {item.charges: value}}}
            else: {heal: (item.healing + floor((depth - 1) / 5) + dew_bonus) * item.count}
          - consume: {count: item.count}

  yellow_dew: {extends: dewdrop, color: "#ffe066", vars: {dew: 2, healing: 2}}
  red_dew: {extends: dewdrop, color: "#ff6b6b", vars: {dew: 5, healing: 5}}
  violet_dew: {extends: dewdrop, color: "#c36bff", vars: {dew: 50, healing: 2}}

  dew_vial:
    name: Dew Vial
    description: >-
      It holds up to 100 dew as its charges, to heal you, to speed, hide and lift you, or to bless
      an item.
    glyph: "!"
    color: "#9fe3ff"
    charges: 100
    price: 500
    abilities:
      drink:
        description: >-
          It takes up to 10 dew, and 10 heal you fully. What it holds now heals {floor(min(10,
          item.charges) * max(max_hp * min(10, item.charges) / 100, 1 + floor((depth - 1) / 5) +
          dew_bonus))} HP.
        if: item.charges >= 1
        refusal: The vial is empty.
        do:
          - value: min(10, item.charges)
            do:
              - heal: value * max(max_hp * value / 100, 1 + floor((depth - 1) / 5) + dew_bonus)
              - add: {item.charges: -value}
        advice: {heal: "if(item.charges >= 10, 4, item.charges >= 5)"}
      sip:
        description: You heal {3 * (1 + floor((depth - 1) / 5) + dew_bonus)} HP.
        charges: 3
        do: {heal: 3 * (1 + floor((depth - 1) / 5) + dew_bonus)}
      splash:
        description: >-
          You are hasted for {haste.lasts} turns and invisible for {invisibility.lasts}. Except in
          the deepest fights, you also levitate for {levitation.lasts}. The vial must hold 30 dew.
        if: item.charges >= 30
        refusal: "A splash needs 30 dew in the vial, and it holds {floor(item.charges)}."
        charges: 10
        time: 0
        do: [{apply: haste}, {apply: invisibility}, {if: depth <= 50, apply: levitation}]
        advice: {buff: distance == 1 and item.charges >= 60 and not has(haste)}
      bless:
        description: >-
          An item of up to +{4 + floor(depth / 3) + wand_lore} gains an upgrade. The vial must be
          full.
        tags: [camp]
        if: item.charges >= 100
        refusal: "A blessing needs 100 dew in the vial, and it holds {floor(item.charges)}."
        charges: 90
        aim: item
        accepts: item.is(upgradable) and item.level < 5 + floor(depth / 3) + wand_lore
        do: {with_item: {item: chosen, do: {add: {item.level: 1}}}}
