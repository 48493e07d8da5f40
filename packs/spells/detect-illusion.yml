name: Detect Illusion
type: spell
icon: semi-closed-eye
system:
  levels: { magician: 2, illusionist: 1, witch: 1 }
  description: >-
    <p>Illusions and phantasms in range look translucent to the caster, who knows them for what they are. The caster
    may move while using it, but may not run, fight or do anything as demanding.</p>
  actions:
    - range: { unit: feet, value: "25" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
