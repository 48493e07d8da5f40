name: Floating Skull
type: spell
icon: dread-skull
system:
  levels: { necromancer: 3 }
  description: >-
    <p>A clean human or humanoid skull glows faintly violet and hovers at the caster's shoulder. By standing still
    with closed eyes and concentrating, the caster can send it up to 120 ft away at MV 30 and see through it. Its
    sight reaches 30 ft, and works in darkness as @Link[spells/infrared-vision]{Infrared Vision} does. It is AC 7, and
    any hit destroys it.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
      outcomes:
        - { type: summon, name: Floating skull, slug: floating-skull, amount: "1", to: self }
