name: Rope Trick
type: spell
icon: rope-coil
system:
  levels: { magician: 3, illusionist: 2 }
  description: >-
    <p>A rope 5 to 25 feet long, tossed upwards, stands stiff. Climbing it takes the caster and as many as five companions
    into a hidden space outside the world: a blank grey 20-foot cube with dim light and good air.</p><p>The rope stays
    in view. Everyone tumbles out if it is pulled or when the spell ends.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: 2*@ca }
