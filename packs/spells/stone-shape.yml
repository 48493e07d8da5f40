name: Stone Shape
type: spell
icon: stone-crafting
system:
  levels: { magician: 5, druid: 3 }
  description: >-
    <p>The caster moulds a cube of stone, 1 foot per CA on each side, into any form, such as a door, seat, club or statue.
    The work is always rough, and anything with moving parts fails to work 3 times in 10.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
