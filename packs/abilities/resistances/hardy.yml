name: Hardy
type: ability
icon: muscle-up
system:
  description: <p>Sheer toughness gives you +2 on every saving throw. Your class’s saves already include it.</p>
