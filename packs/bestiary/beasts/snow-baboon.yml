name: Snow Baboon
type: monster
icon: mandrill-head
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  moves: climb 30
  dx: 14
  ml: 6
  size: small
  kinds: [animal]
  alignment: N
  encountered: 3d6
  treasure: Stolen trinkets worth 2d6 gp
  terrains: [ruins, hills, mountains]
  xp: 10
  notes:
    <p>The troop sits steaming in the hot springs like a council of elders. It takes a toll of anything that shines.</p>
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
          outcomes:
            - { amount: 1d4 }
