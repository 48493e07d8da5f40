name: Locate the Dead
type: spell
icon: tombstone
system:
  levels: { necromancer: 1, witch: 1 }
  description: >-
    <p>The caster senses corpses and undead within 30 ft, without being able to tell the two apart, and may walk at
    half speed while chanting. Holding a keepsake or belonging of one dead creature lets the caster seek that body in
    particular. The spell reaches through 10 ft of packed earth, 5 ft of wood, 3 ft of stone or 1 inch of any metal
    but lead.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "30" }
      targets: { side: self }
