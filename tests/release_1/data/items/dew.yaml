# Dew, and the vial that gathers it. A drop heals more the deeper the fight.

items:
  dewdrop:
    description: It goes into your Dew Vial, or heals you if there is no room.
    glyph: "`"
    color: "#9fe3ff"
    tags: [dew]
    stacks: true
    vars: {dew: 1, healing: 1}
    rules:
      gather:
        description: A plain drop is 1 dew, yellow 2, red 5 and violet 50.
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
    description: It holds 100 dew, to heal you, to speed and hide you, or to bless an item.
    glyph: "!"
    color: "#9fe3ff"
    charges: 100
    price: 500
    abilities:
      drink:
        description: 10 dew heals you fully. Less heals far less.
        if: item.charges >= 1
        refusal: The vial is empty.
        do:
          - value: min(10, item.charges)
            do:
              - heal: value * max(max_hp * value / 100, 1 + floor((depth - 1) / 5) + dew_bonus)
              - add: {item.charges: -value}
        advice: {heal: "if(item.charges >= 10, 4, item.charges >= 5)"}
      sip:
        description: 3 dew heals a little.
        charges: 3
        do: {heal: 3 * (1 + floor((depth - 1) / 5) + dew_bonus)}
      splash:
        description: 10 dew hastes and hides you, and takes no time. The vial must hold 30.
        if: item.charges >= 30
        refusal: A splash takes a vial with 30 dew in it.
        charges: 10
        time: 0
        do: [{apply: haste}, {apply: invisibility}]
        advice: {buff: distance == 1 and item.charges >= 60 and not has(haste)}
      bless:
        description: 90 dew from a full vial upgrades an item, up to a level that grows with depth.
        tags: [camp]
        if: item.charges >= 100
        refusal: A blessing takes a full vial.
        charges: 90
        aim: item
        accepts: item.is(upgradable) and item.level < 5 + floor(depth / 3) + wand_lore
        do: {with_item: {item: chosen, do: {add: {item.level: 1}}}}
