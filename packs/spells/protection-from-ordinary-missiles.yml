name: Protection from Ordinary Missiles
type: spell
icon: arrows-shield
system:
  levels: { magician: 3 }
  description: >-
    <p>Arrows, bolts, sling shot and similar missiles cannot hurt one recipient unless they are magical. The ward is no
    help against thrown boulders or siege engines.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, when: [missile, mundane] }
      note: Boulders and siege missiles still do harm.
