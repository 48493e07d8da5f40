name: Change Temperature
type: spell
icon: thermometer-hot
system:
  levels: { druid: 4, pyromancer: 4 }
  description: >-
    <p>The air within 10 feet of the caster grows warmer or colder by as much as 50°F, and the effect goes where the
    caster goes. A druid needs a sprig of mistletoe to cast it.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: 3+@ca }
      area: { shape: radius, size: "10" }
      targets: { side: self }
      outcomes:
        - { type: effect }
