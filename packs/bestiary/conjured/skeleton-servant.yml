name: Skeleton Servant
type: monster
icon: skeleton
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 7 }
  mv: 30
  sv: 17
  dx: 10
  ml: 12
  size: medium
  kinds: [undead, mindless]
  undeadType: 0
  alignment: CE
  modifiers:
    - { stat: immune, when: [magical], against: [cold] }
  encountered: "1"
  treasure: None
  notes: >-
    <p>Raised by @Link[spells/skeleton-servant]{Skeleton Servant} to do chores within 240 feet of the caster. It cannot
    fight. It carries 10 pounds or drags 20. Sleep, charm and cold magic do not affect it; halve damage from edged and
    piercing weapons.</p><p><em>Dexterity, morale and size are Boreal’s own figures.</em></p>
