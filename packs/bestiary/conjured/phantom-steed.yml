name: Phantom Steed
type: monster
icon: horse-head
token: { size: 2 }
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 60
  ml: 12
  size: large
  kinds: [otherworldly]
  encountered: "1"
  treasure: None
  notes: >-
    <p>A silent mount of shadow, made by @Link[spells/phantom-steed]{Phantom Steed}. It cannot fight or be healed, and
    vanishes at 0 hp. It bears one rider and what the rider carries. With a caster of CA 8 it ignores sand, mud and
    swamp; at CA 10 it crosses water; at CA 12 it walks across chasms.</p> <p><em>The spell gives its HD, AC and MV. Its
    Dexterity, morale, size, kind and alignment are Boreal’s own.</em></p>
