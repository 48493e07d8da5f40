name: Flame Blade
type: spell
icon: shard-sword
system:
  levels: { druid: 2, pyromancer: 2 }
  description: >-
    <p>A curved blade of fire grows from a bare sword or dagger hilt that the caster holds. It is used as a magical
    scimitar, at +2 to hit, for 1d8+2 fire damage (1d8+4 against undead). Resistance to fire applies as usual. The
    blade can set light to oil, cloth, wood and the like.</p>
  actions:
    - name: Kindle the blade
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
    - name: Strike
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: melee, bonus: "2" }
      outcomes:
        - { type: damage, amount: 1d8+2, element: fire }
        - { type: damage, amount: "2", element: fire, only: [undead] }
      spends: "0"
