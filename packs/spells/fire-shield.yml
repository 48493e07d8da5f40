name: Fire Shield
type: spell
icon: fire-shield
system:
  levels: { magician: 4, pyromancer: 4 }
  description: >-
    <p>Flames wreathe the caster and light a 15 ft radius. On casting, choose blue-green flames, which guard against
    cold, or violet-blue, which guard against fire. Saves against that element are at +2; success means no damage, and
    failure half.</p> <p>With either colour, a foe that hits the caster in melee is burned for double the damage that
    it dealt.</p>
  actions:
    - name: Against cold
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: save, value: "2", against: [cold] }
            - { stat: resist, against: [cold] }
            - { stat: immune, when: [saved], against: [cold] }
            - { stat: backlash, mode: multiply, value: "2" }
          light: "15"
    - name: Against fire
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: save, value: "2", against: [fire] }
            - { stat: resist, against: [fire] }
            - { stat: immune, when: [saved], against: [fire] }
            - { stat: backlash, mode: multiply, value: "2" }
          light: "15"
