name: Water Walk
type: spell
icon: wave-crest
system:
  levels: { cleric: 3 }
  description: >-
    <p>Water bears the caster and one companion per CA. A horse or camel takes three companions’ places, and may carry
    one rider and gear of up to 300 pounds.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: 1+@ca }
      targets: { side: allies, count: 1+@ca }
