name: Word of Recall
type: spell
icon: magic-gate
system:
  levels: { cleric: 6 }
  description: >-
    <p>The caster returns unerringly, from any distance or depth, to a place that they hallowed with @Link[spells/ceremony-of-consecration]{Ceremony
    of Consecration}. Up to 25 pounds per CA of gear, treasure or living passenger can come too.</p>
  actions:
    - range: { unit: self }
