name: Hold Portal
type: spell
icon: locked-door
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>Holds a door, gate or the like shut; the referee rolls the duration in secret.
    @Link[spells/dispel-magic]{Dispel Magic} ends the spell, @Link[spells/knock]{Knock} opens the portal, and a
    creature of Strength 17 or more may force it. A magician, or a member of a magician subclass, whose CA is 3 or
    more above the caster's passes freely.</p>
  actions:
    - range: { unit: feet, value: "25" }
      duration: { unit: turns, value: 2d6 }
      targets: { side: self }
      note: The referee should keep the duration secret.
