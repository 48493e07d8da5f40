name: Ventriloquism
type: spell
icon: puppet
system:
  levels: { magician: 1, illusionist: 1, witch: 1 }
  description: >-
    <p>The caster's voice seems to come from some other place, object or creature. An unwilling creature prevents this
    with a sorcery save.</p>
  actions:
    - name: From a place or object
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
    - name: From a creature
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1", willing: true }
      save: { category: sorcery }
      tags: [willpower, illusion]
