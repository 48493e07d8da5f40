name: Auditory Glamour
type: spell
icon: sound-waves
system:
  levels: { magician: 2, illusionist: 1 }
  description: >-
    <p>The caster fakes voices, cries, footsteps or similar sounds of any kind of creature, as many as 1d4 creatures
    per CA level would make. Loud sounds count for more, as the referee decides: a lion's roar might equal five people
    shouting.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
      tags: [willpower, illusion]
