# What creatures can resist or be immune to, beside statuses, gases and tags.

damage_types:
  fire: {description: "Flames, and being set alight."}
  lightning: {description: Worse for whoever stands in water.}
  explosion: {description: "Bombs and blasts, which armor softens.", name: explosions}
  disintegration: {description: Rays that pass through whatever they hit.}
  shadow: {description: Bolts of dark magic.}
  grim: {description: A Grim weapon's killing stroke.}
  psionic:
    name: psionic blasts
    description: A blast that strikes every mind in view.
