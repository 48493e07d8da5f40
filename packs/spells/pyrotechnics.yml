name: Pyrotechnics
type: spell
icon: firework-rocket
system:
  levels: { magician: 2, druid: 3, pyromancer: 2 }
  description: >-
    <p>A fire that is already burning, even a torch, gives off either a dazzling display of coloured light or dense smoke
    20 feet across. Putting the fire out ends the spell.</p>
  actions:
    - name: Display
      range: { unit: feet, value: "240" }
      duration: { unit: rounds, value: 2*@ca }
      targets: { side: self }
      outcomes:
        - { type: effect, name: Pyrotechnic display }
    - name: Smoke
      range: { unit: feet, value: "240" }
      duration: { unit: rounds, value: 2*@ca }
      area: { shape: radius, size: "10" }
      outcomes:
        - { type: effect, name: In thick smoke }
        - { type: effect, to: self, "on": always }
      note: The referee judges what can be seen through the smoke.
