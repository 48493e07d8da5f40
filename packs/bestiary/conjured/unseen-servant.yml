name: Unseen Servant
type: monster
icon: magic-broom
system:
  hd: "1"
  hp: { value: 6, max: 6 }
  rollsHp: false
  ac: { melee: 5 }
  mv: 30
  sv: 17
  dx: 10
  ml: 12
  size: medium
  kinds: [otherworldly]
  alignment: N
  modifiers:
    - { stat: immune, against: [mundane] }
  encountered: "1"
  treasure: None
  notes: >-
    <p>Called by @Link[spells/unseen-servant]{Unseen Servant} to do chores within 120 feet of the caster. It is invisible,
    and can neither fight nor run. It carries 10 pounds or drags 20. Only spells and magical weapons harm it.</p><p><em>Dexterity,
    morale, size, kind and alignment are Boreal’s own figures.</em></p>
