name: Create Water
type: spell
icon: water-drop
system:
  levels: { cleric: 1, druid: 2 }
  description: >-
    <p>Up to 3 gallons of clean drinking water per CA level appear, either in mid-air or in containers that touch one
    another.</p><p><strong>Reverse: Destroy Water.</strong> The same amount of water turns to vapour.</p>
  actions:
    - name: Create Water
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
    - name: Destroy Water
      reverse: true
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
