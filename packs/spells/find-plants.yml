name: Find Plants
type: spell
icon: herbs-bundle
system:
  levels: { druid: 2 }
  description: >-
    <p>The caster chooses one species or type of plant and senses where it grows within range, if it does. Familiar
    roots, fruit, berries and fungi all count. The choice is fixed once made. The caster may move about while
    searching, but not run.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: turns, value: 3*@ca }
      targets: { side: self }
