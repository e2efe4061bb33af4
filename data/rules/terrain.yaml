# Ground and walls. A `symbol` can be used in any map without a legend.

terrain:
  floor: {symbol: ".", color: "#7a7a85"}

  wall: {symbol: "#", color: "#b3a78f", background: "#3a352b", solid: true, opaque: true}

  water:
    description: It puts out flames and washes off ooze, but lightning hurts more in it.
    symbol: "~"
    color: "#5fa8ff"
    background: "#0e2747"

  statue:
    description: It blocks the way and shots, but not sight.
    symbol: "&"
    color: "#cfcfcf"
    solid: true

  grass:
    description: It burns.
    symbol: ","
    color: "#4f9e4a"
    tags: [flammable]
    burns_to: embers

  high_grass:
    extends: grass
    description: It blocks sight until someone tramples it, and it burns.
    symbol: '"'
    color: "#6fd35f"
    opaque: true
    rules:
      trample: {when: enter, if: not flying, do: {terrain: trampled_grass}, hidden: true}

  trampled_grass: {extends: grass, symbol: null, glyph: ",", color: "#7d9e4a"}

  shrub:
    extends: grass
    description: It blocks the way and sight. Fire clears it.
    glyph: "♣"
    symbol: "%"
    color: "#3fae5a"
    background: "#10301a"
    solid: true
    opaque: true

  embers: {glyph: ".", color: "#a5583a"}

  door:
    description: It blocks sight and gas while shut. Whoever follows you through is surprised.
    symbol: "+"
    color: "#d9a05b"
    tags: [flammable]
    opaque: true
    airtight: true
    burns_to: embers
    rules:
      open: {when: enter, do: {terrain: open_door}, hidden: true}

  open_door:
    description: It shuts behind whoever leaves it.
    glyph: "'"
    color: "#d9a05b"
    tags: [flammable]
    burns_to: embers
    rules:
      shut: {when: exit, do: {terrain: door}, hidden: true}

  locked_door:
    description: It blocks the way and sight, and you cannot open it yet.
    glyph: "‡"
    color: "#8c8c8c"
    background: "#3a352b"
    solid: true
    opaque: true

  chasm:
    description: >-
      Only those who fly can cross it. A fall kills a monster. It costs you {floor(max_hp / 3)} HP,
      and cripples you.
    symbol: ":"
    color: "#4a4a66"
    background: "#05050a"
    pit: true
    rules:
      fall:
        hidden: true
        when: enter
        if: not flying
        rare: Nobody walks in; it takes a push, or a flight that ends above it.
        do:
          - if: is(hero)
            do:
              - damage: max_hp / 3
              - teleport: {nearby: 1}
              - apply: cripple
            else: kill

  spent_trap:
    description: It has gone off, and is safe to step on.
    glyph: _
    color: "#5c5c66"

  trap:
    abstract: true
    glyph: "^"
    hazard: true
    tags: [trap]
    rules:
      spring:
        when: enter
        if: not flying
        do: {terrain: spent_trap}
      set_off:
        description: An item thrown onto it sets it off.
        when: land
        rare: It takes an item thrown onto it.
        do: {terrain: spent_trap}

  poison_trap:
    extends: trap
    description: It poisons whoever steps on it for {4 + floor(depth / 2)} turns, once.
    color: "#c36bff"
    rules:
      spring:
        hidden: true
        do:
          - terrain: spent_trap
          - apply: {buff: poison, turns: 4 + floor(depth / 2)}

  gas_trap:
    extends: trap
    description: It lets out a cloud of toxic gas, once.
    color: "#7fd13b"
    rules:
      spring:
        hidden: true
        do: &gas_trap_goes_off
          - terrain: spent_trap
          - release: {gas: toxic_gas, amount: 300 + 20 * depth}
      set_off: {do: *gas_trap_goes_off}
