name: Flask of Spirits
type: gear
icon: brandy-bottle
system:
  description: <p>A gill of strong drink to carry away, at the tavern’s price. It brings round someone at exactly 0 hit points, who can then talk and hobble but not fight or cast.</p>
  kind: general
  cost: 25
  weight: 0.25
  consumed: true
  actions:
    - name: Bring round
      range: { unit: touch }
      targets: { side: allies, count: "1", requires: "@hp = 0" }
      outcomes:
        - { type: cure, conditions: [unconscious] }
