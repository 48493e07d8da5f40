name: Insect Plague
type: spell
icon: wasp-sting
system:
  levels: { cleric: 5, druid: 4, necromancer: 5 }
  description: >-
    <p>Outdoors only. A droning swarm, 60 ft across and 30 ft high, settles in one place. Creatures inside take 1
    damage a round and see only 30 ft. Animals and monsters of less than 3 HD nearly always flee in panic. Thick smoke
    or a great fire drives the swarm off.</p>
  actions:
    - name: Call the swarm
      range: { unit: feet, value: "360" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "30" }
      outcomes:
        - { type: damage, amount: "1" }
        - { type: effect, conditions: [fear], name: Driven off, except: [human], requires: "@hd<3" }
        - { type: effect, on: always, to: self }
      note: Outdoors only. Sight within the swarm is limited to 30 ft.
    - name: Another round of stings
      range: { unit: feet, value: "360" }
      area: { shape: radius, size: "30" }
      outcomes:
        - { type: damage, amount: "1" }
      spends: "0"
