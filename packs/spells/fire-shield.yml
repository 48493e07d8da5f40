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
          light: "15"
      note: A successful save against cold means no damage. A melee attacker takes double the damage that it deals, as fire.
    - name: Against fire
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: save, value: "2", against: [fire] }
            - { stat: resist, against: [fire] }
          light: "15"
      note: A successful save against fire means no damage. A melee attacker takes double the damage that it deals, as fire.
