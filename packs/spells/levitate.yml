name: Levitate
type: spell
icon: meditation
system:
  levels: { magician: 2, pyromancer: 2, witch: 2 }
  description: >-
    <p>One creature of up to 300 lb floats straight up or down at MV 10. It can move sideways, also at MV 10, only by
    clambering along a ceiling or other surface. To lift someone else the caster has to concentrate, and can raise
    them 20 ft per CA at most. The unwilling get a sorcery save. The caster may end the spell at any time.</p>
  actions:
    - range: { unit: feet, value: 20*@ca }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1", willing: true }
      save: {}
