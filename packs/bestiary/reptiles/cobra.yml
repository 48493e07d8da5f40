name: Cobra
type: monster
icon: cobra
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 6 }
  mv: 20
  dx: 15
  ml: 7
  size: small
  kinds: [animal, snake]
  encountered: "1d2"
  treasure: None
  terrains: [ruins, desert]
  xp: 15
  notes: >-
    <p>It rears a yard high and spreads its hood, swaying as you sway. Tomb builders left them in jars, and their descendants have stayed on.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: "1" }
            - { amount: 3d6, element: poison }
