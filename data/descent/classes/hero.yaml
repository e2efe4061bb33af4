# What the classes share. Damage that is tagged `blow` is what relics call "your blows".

items:
  flask:
    name: flask
    numbers: {heals: 10, delay: 1}
    description: Each draught heals {max(1, heals)}.
    glyph: "!"
    color: "#ff7070"
    charges: 2 + item.level
    abilities:
      drink:
        hidden: true
        tags: [descent_draught]
        charges: 1
        if: hp < max_hp
        refusal: You are unhurt.
        time: delay
        advice: {heal: true}
        do: {heal: "max(1, heals)"}
  ability:
    abstract: true
    tags: [descent_ability, descent_blow]
    glyph: "/"
    color: "#9fd0ff"
    offer: {appeal: "if(carries(descent_ability) < 4, 1.5, 0.5)"}
  upgrade: {abstract: true, tags: [upgrade], glyph: "+", color: "#9fd0ff"}
  # An upgrade that makes an ability worth more than a step, so that a build can rest on it.
  honing: {abstract: true, extends: upgrade, numbers: {sooner: 2}, offer: {appeal: 1.5}}

heroes:
  hero:
    abstract: true
    tags: [descent_blow]
    sight: 40
    gear: {flask: {charges: 1}}
    vars:
      block: {max: 12, show: count}
    rules:
      block:
        extends: spend_block
        description: Block is spent before your HP are. You can have up to 12.
        # A status's rules run after these, so Guard spends block itself, on what it does not turn.
        if: block > 0 and not has(guarding)

  # A class that fights by stepping. Walking into an enemy is its poorest attack.
  class:
    abstract: true
    extends: hero
    hp: 30
    damage: 1
    vars:
      stamina: {start: 1, max: 2, show: bar}
    rules:
      rally:
        description: A kill gains 1 stamina, which pays for a way out of a corner.
        when: kill
        quiet: true
        do: {add: {stamina: 1}}
