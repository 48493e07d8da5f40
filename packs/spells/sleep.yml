name: Sleep
type: spell
icon: night-sleep
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>In a circle 30 feet across, 2d8 HD of creatures fall asleep with no save, the weakest first. None above 4 HD is
    affected. Bonuses to HD do not count, except to break ties: 3 HD sleeps before 3+1. The caster may instead pick out
    one creature of up to 5 HD.</p><p>A shake or a slap wakes a sleeper, but ordinary noise does not. Undead and constructs
    are immune.</p>
  actions:
    - name: Area
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 2d8 }
      area: { shape: radius, size: "15" }
      targets: { hdBudget: 2d8, requires: "@hd<=4", except: [undead, construct] }
      tags: [sleep]
      outcomes:
        - { type: effect, conditions: [sleep], endsOn: [damaged] }
    - name: One creature
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 2d8 }
      targets: { count: "1", requires: "@hd<=5", except: [undead, construct] }
      tags: [sleep]
      outcomes:
        - { type: effect, conditions: [sleep], endsOn: [damaged] }
