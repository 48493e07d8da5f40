name: Perceive Disguise
type: spell
icon: domino-mask
system:
  levels: { cleric: 1 }
  description: >-
    <p>Tells whether one creature is passing itself off as something else, by disguise or illusion, but not what it
    really is or anything more. The target hardly ever notices. It gets a sorcery save, and on a success its disguise
    seems all the more convincing.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "1" }
      targets: { count: "1" }
      save: {}
