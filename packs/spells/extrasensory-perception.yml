name: Extrasensory Perception
type: spell
icon: psychic-waves
system:
  levels: { magician: 2, witch: 2 }
  description: >-
    <p>Pinching a copper coin, the caster senses the drift, but not the words, of one creature's surface thoughts.
    There is no save, and the target cannot be changed. A simple creature yields only instincts; undead and most
    constructs yield nothing. The spell can also reveal whether something lurks behind a door or down a
    tunnel.</p><p>It passes through as much as 1 inch of metal, 6 inches of stone or 1 foot of wood, but through no
    lead at all.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
