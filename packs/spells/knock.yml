name: Knock
type: spell
icon: key
system:
  levels: { magician: 2 }
  description: >-
    <p>Opens one stuck or locked thing without fail: a door, secret door, gate, chest, coffin, pair of manacles or the
    like. A @Link[spells/sorcerer-lock]{Sorcerer Lock} gives way too, but returns after 1 turn. Traps are not
    disarmed.</p>
  actions:
    - range: { unit: feet, value: "60" }
      targets: { side: self }
