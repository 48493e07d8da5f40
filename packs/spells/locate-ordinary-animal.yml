name: Locate Ordinary Animal
type: spell
icon: paw-print
system:
  levels: { druid: 1 }
  description: >-
    <p>The caster names a well-known kind of ordinary animal and, if one is in range, senses its direction but not its
    distance. Another's description will not do, and magical or supernatural creatures cannot be sought.</p>
  actions:
    - range: { unit: feet, value: "300" }
      duration: { unit: turns, value: "2" }
      targets: { side: self }
