name: Purify Food and Drink
type: spell
icon: covered-jar
system:
  levels: { cleric: 1, druid: 1, witch: 2 }
  description: >-
    <p>Spoiled, rotten or poisoned provisions become wholesome, 1 cubic foot per CA.</p><p><strong>Putrefy Food and Drink</strong>
    (reverse) rots the same quantity. The result is not poison, though eating it may cause sickness.</p>
  actions:
    - name: Purify Food and Drink
      range: { unit: feet, value: "10" }
    - name: Putrefy Food and Drink
      reverse: true
      range: { unit: feet, value: "10" }
