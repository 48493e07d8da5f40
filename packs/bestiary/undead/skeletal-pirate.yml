name: Skeletal Pirate
type: monster
icon: pirate-skull
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 40
  dx: 11
  ml: 12
  size: medium
  kinds: [undead]
  alignment: CE
  undeadType: 2
  encountered: 3d6
  treasure: Sea-blackened coins worth 2d6 gp each
  terrains: [sea]
  xp: 30
  notes: <p>Their ship comes on against the wind, with rags for sails. They still divide the plunder scrupulously.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: cutlass
    name: Cutlass
    type: attack
    icon: pirate-hook
    system:
      actions:
        - name: Cutlass
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6+1 }
