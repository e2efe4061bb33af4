# Two relics, which any class can find, and an event.

items:
  cork_float:
    extends: descent_relic
    name: Cork float
    numbers: {gain: 2}
    description: Each time that you play a boss's trick, gain {gain} block.
    vars: {paid: 0}
    rules:
      # An item's variables last from fight to fight, and `fight.tricks` does not.
      forget: {extends: descent_relic_rule, when: spawn, do: {set: {item.paid: 0}}}
      bob:
        extends: descent_relic_rule
        when: turn
        if: fight.tricks > item.paid
        do:
          - add: {block: gain * (fight.tricks - item.paid)}
          - set: {item.paid: fight.tricks}
  lead_sinker:
    extends: descent_relic
    name: Lead sinker
    numbers: {more: 1, less: 1}
    description: Your blows deal {more} more from 2 or more cells away, but {less} less up close.
    rules:
      swing:
        extends: descent_relic_rule
        when: dealing_damage
        if: by(descent_blow)
        do: {set: {amount: "if(distance >= 2, amount + more, max(1, amount - less))"}}

patch:
  # The namespace does not reach an event's key, so it has the prefix written out.
  campaigns.descent.events.fen_eel_traps:
    name: Eel traps
    description: Wicker traps lie in the black water. Something thrashes in one, and one glints.
    options:
      reach_in:
        description: Lose 8 HP, and take this relic.
        if: hp > 8
        items: descent_relic
        choices: 1
        appeal: 2 * health        # Bots reach in when they can spare the HP.
        do: {add: {hp: -8}}
      eat: {description: Cook the eel. Heal 7., do: {heal: 7}}
      sell: {description: Sell the eel for 20 gold., do: {give: {item: gold, count: 20}}}

tests:
  a_run_offers_the_finds: {campaign: descent, offers: [cork_float, lead_sinker, fen_eel_traps]}
  the_float_pays_once_for_each_trick:
    encounter: toad
    map: "@...T"
    patch: {creatures.toad.state: passive}
    play: [{do: [{give: cork_float}, {add: {fight.tricks: 2}}]}, {wait: 3}]
    expect: block == 2 * cork_float.gain
  the_sinker_favours_distance:
    encounter: toad
    hero: angler
    map: "@.T"
    patch: {creatures.toad.state: passive}
    play:
      - do: {give: lead_sinker}
      - use: {item: gaff, at: east}
      - expect: boss.hp == boss.max_hp - gaff.hurt - 1
      - east
      - do: {ready: 9}
      - use: {item: gaff, at: east}
    expect: boss.hp == boss.max_hp - 2 * gaff.hurt
