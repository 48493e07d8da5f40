name: Mirror Image
type: monster
icon: mirror-mirror
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 40
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, incorporeal, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 0
  notes: <p>A double made by @Link[spells/mirror-image]{Mirror Image}, which apes every move. Adjust its AC for the
    caster’s Dexterity. One hit bursts it.</p> <p><em>The spell gives its AC; the other statistics are Boreal’s own.</em></p>
