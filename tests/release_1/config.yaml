colors: 256
colorblind: true
ascii: false
animations: true
hints: true
mouse: true

# Remove the # before an action to give it other keys.
keys:
  # north: ['up', 'k', '8']
  # south: ['down', 'j', '2']
  # west: ['left', 'h', '4']
  # east: ['right', 'l', '6']
  # northwest: ['y', '7', 'home']
  # northeast: ['u', '9', 'pageup']
  # southwest: ['b', '1', 'end']
  # southeast: ['n', '3', 'pagedown']
  wait: [w, space]
  # rest: ['R']
  # attack: ['tab']
  # fire: ['f']
  # look: ['x', ';']
  # travel: ['g', '_']
  # inventory: ['i']
  # drink: ['q']
  # read: ['r']
  # throw: ['t']
  # zap: ['z']
  # equip: ['e']
  # abilities: ['a']
  # slot_1: ['A', 'f1']
  # slot_2: ['S', 'f2']
  # slot_3: ['D', 'f3']
  # slot_4: ['F', 'f4']
  # hero: ['@']
  # boss: ['v']
  # log: ['m', 'ctrl+p']
  # coach: ['c']
  undo: [U, ctrl+z]
  # help: ['?']
  # menu: ['escape']
  # quit: ['Q']
