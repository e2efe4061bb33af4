# Moves and rules that many creatures have. Take one with `extends`, and change any of its keys:
#
#   moves:
#     dart: {extends: shoot, cooldown: 2, do: {attack: {hit: {apply: poison}}}}

moves:
  # An ordinary attack from afar. Next to its enemy, the creature strikes as usual.
  shoot:
    if: distance > 1 and clear_shot
    do:
      attack: {ranged: true}

  # A bolt has twice the accuracy, and ignores armor.
  shadow_bolt:
    if: distance > 1 and clear_shot
    do:
      attack: {magic: true, type: shadow}

  # It goes with the rule `conduct`.
  lightning_bolt:
    numbers: {delay: 2}
    if: distance > 1 and clear_shot
    time: delay
    do:
      attack: {magic: true, type: lightning}

  death_ray:
    description: >-
      Its ray ignores armor, and strikes friend and foe as far as the first wall. It is a quarter
      stronger for each further creature in it.
    area: {line: 20}
    if: caught(enemies) > 0
    do:
      value: caught(everyone)
      attack: {magic: true, type: disintegration, damage: damage_roll * (3 + value) / 4}

  back_away:
    if: distance <= 1
    do:
      step: {away_from: target}

  blink:
    time: 1 / speed
    do:
      teleport: {radius: 8, in_view: true, beyond_target: 1}

rules:
  conduct:
    description: Lightning hurts you half as much again while you stand in water.
    when: dealing_damage
    if: by(lightning) and target.standing_on(water)
    do: {set: {amount: amount * 1.5}}

  # For a move that comes after so many attacks, and sets `strikes` back to 0.
  count_strikes:
    hidden: true
    quiet: true
    when: attack
    do: {add: {strikes: 1}}

  # A creature that poisons and runs has these three.
  sting_and_run:
    numbers: {lasts: 7..9}
    when: hit
    do:
      - apply: {buff: poison, turns: lasts}
      - become: fleeing
  come_back:
    hidden: true
    when: turn
    if: state(fleeing) and sees_target and not target.has(poison)
    do: {become: hunting}
  turn_at_bay:
    hidden: true
    when: cornered
    do: {become: hunting}

  # For an encounter whose arena has the region `start`. Give it a `do`.
  on_leaving_start:
    when: [step, teleport]
    if: not inside(start)
    once: true
    do: []
