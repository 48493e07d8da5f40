name: Claws and Bite
type: attack
icon: claw-slashes
system:
  description: <p>In bestial form you may give up weapons for 2 claws of 1d6 and a bite of 1d8, with the rage’s +2 to hit and +2 damage. If both claws hit one Small or Medium foe, you also @Link[abilities/bestial-hug]{hug} it.</p>
  needs: [transformed, rage]
  actions:
    - name: Claw
      attack: { kind: melee }
      outcomes:
        - { type: damage, amount: 1d6 }
    - name: Claw
      attack: { kind: melee }
      outcomes:
        - { type: damage, amount: 1d6 }
    - name: Bite
      attack: { kind: melee }
      outcomes:
        - { type: damage, amount: 1d8 }
