name: Bestial Hug
type: ability
icon: bear-face
system:
  description: <p>When both your claws hit the same Small or Medium foe, you crush it for 2d6 more damage with no attack roll.</p>
  needs: [transformed, rage]
  actions:
    - range: { unit: touch }
      targets: { count: "1", except: [large] }
      outcomes:
        - { type: damage, amount: 2d6 }
      note: Only after both claws hit this foe.
