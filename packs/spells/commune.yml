name: Commune
type: spell
icon: prayer-beads
system:
  levels: { cleric: 5 }
  description: >-
    <p>After 3 turns of prayer with holy symbol, beads and incense, and any other offering that seems right, the
    caster puts up to three questions to their patron. Each gets a true yes or no. A vague or tangled question gets no
    answer and is wasted.</p><p>The referee allows one casting an adventure, or one a month.</p>
  actions:
    - range: { unit: self }
      duration: { unit: special }
      castingTime: 3 turns
