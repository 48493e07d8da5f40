name: Determine Depth and Grade
type: ability
icon: well
system:
  description: "<p>Drop a pebble down a shaft and listen, while the referee rolls a d6 in secret: on 1–2 you judge the depth rightly, on 3–4 you are 20% out, and on 5–6 you fail. You also notice the gentlest slope in a passage 2 times in 6.</p>"
  actions:
    - name: Depth
      range: { unit: self }
      check: { dice: 1d6, chance: "2", secret: true, success: The estimate is right. }
      note: On a 3 or 4 the estimate is 20% out.
    - name: Slope
      range: { unit: self }
      check: { dice: 1d6, chance: "2", secret: true }
