patch:
  encounters.otiluke.tactics:
    targets:
      otiluke: 50
      guardian: if(target.state(passive), -1, 0)
    moves:
      fetch_the_key: {if: inside(start), do: {go_to: {item: iron_key}}}
      close_in: {if: target.is(otiluke) and distance == 2, do: approach}
      finish_the_woken:
        if: foes(1) > 0 and (distance > 1 or not target.is(otiluke))
        do: {attack: any}
      fetch_the_palantir: {if: count(otiluke) == 0, do: {go_to: shrine}}
    heroes:
      warrior:
        moves:
          use_special: {if: foes(2) >= 3, do: {use: {ability: special}}}
          survive: {if: health < 22%}
      mage:
        moves:
          zap_wand_of_firebolt:
            do: {use: {item: wand_of_firebolt, ability: zap, at: live_floor}}
          stand: {if: appeared, do: {hold: {place: shrine, within: 12, patience: 20}}}
          invoke_neptunus_trident:
            if: target.is(otiluke) and distance > 1
            do: {use: {item: neptunus_trident, ability: invoke}}
          close_in: {priority: -40, if: distance > 1}
          rally: {if: false}
          survive: {if: health < 70% and hp <= danger + 3% * max_hp}
      rogue:
        moves:
          survive: {if: health < 70% and hp <= 0.7 * danger + 3% * max_hp}
          finish_the_woken: {if: false}
      huntress:
        moves:
          strike: {priority: -40, if: distance == 1, do: attack}
          survive: {if: health < 40%}
