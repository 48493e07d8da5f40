name: Detect Neutrality
type: spell
icon: scales
system:
  levels: { druid: 2 }
  description: >-
    <p>The caster can tell whether a person, place or thing in view is Neutral. Anything else registers only as out of
    balance, with no hint of its alignment.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
