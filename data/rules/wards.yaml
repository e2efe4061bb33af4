# Statuses of the last fights, each with an item that answers it.

buffs:
  thick_hide:
    description: It takes a quarter of all damage.
    color: "#cfcfcf"
    rules:
      quarter: {when: hurting, do: {set: {amount: amount / 4}}}

  clouded:
    description: Mind vision and mapping fail here, unless you wear Spectacles.
    color: "#8f8fd9"
