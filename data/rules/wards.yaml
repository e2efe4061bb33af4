# Statuses of the last fights, each with an item that answers it.

buffs:
  thick_hide:
    description: >-
      Only a quarter of any damage gets through, except from Tier-6 weapons, the Spork and the wands
      of firebolt and disintegration.
    color: "#cfcfcf"
    rules:
      quarter:
        hidden: true
        when: taking_damage
        if: >-
          by(explosion) or by(spectral_blades)
          or not (by(tier6) or by(spork) or by(wand_of_firebolt) or by(wand_of_disintegration))
        do: {set: {amount: amount / 4}}

  clouded:
    description: Mind vision and mapping fail here, unless you wear Spectacles.
    color: "#8f8fd9"
    rules:
      veil:
        hidden: true
        when: gaining
        if: by(mind_vision) and not wields(spectacles)
        rare: A hero at par wears Spectacles.
        do:
          - say: The air is thick with magic, and your mind sees nothing. Spectacles would help.
          - cancel
