name: Mummification
type: spell
icon: mummy-head
system:
  levels: { necromancer: 2 }
  description: >-
    <p>A two-hour rite embalms and wraps a fresh corpse so that it does not decay, and can be carried away for burial
    or revival. If the caster later animates it as a zombie, flesh automaton or the like, it has 2 extra hit points
    per HD.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
      castingTime: 12 turns
