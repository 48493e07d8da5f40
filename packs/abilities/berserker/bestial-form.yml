name: Bestial Form
type: ability
icon: werewolf
system:
  description: <p>While raging and wearing no armour, you can become a two-legged bear, great cat or wolf; the beast is chosen once for life. You grow to 1½ times your height and twice your weight, and regain half your lost hit points, not counting temporary ones.</p><p>You may fight with weapons, or with @Link[abilities/bestial-claws-and-bite]{claws and bite}. Everything about the rage still holds, and the form ends when it does.</p>
  needs: [rage, unarmoured]
  uses: { max: ceil(@level/4), per: day }
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@con" }
      outcomes:
        - { type: heal, amount: floor(@lost/2) }
        - { type: effect, conditions: [transformed] }
      note: The form ends with the rage.
