name: Passwall
type: spell
icon: broken-wall
system:
  levels: { magician: 5, pyromancer: 5 }
  description: >-
    <p>Makes a tunnel 6 ft across and 10 ft deep through a wooden or stone wall. The caster can close it early at
    will.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "3" }
      targets: { side: self }
