items:
  gold: {glyph: "$", color: "#ffd700", stacks: true}
  skeleton_key: {glyph: "-", color: "#e6e6c8", description: It opens the way down.}
