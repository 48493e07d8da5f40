name: Divine Protection
type: ability
icon: shield-reflect
system:
  description: <p>Kindly powers give you +2 on every saving throw, which your class’s saves already include. Your AC is 1 better against Evil attackers. Natural disease cannot touch you, though magical sickness such as lycanthropy or mummy rot can.</p>
  modifiers:
    - { stat: ac, value: "1", against: [evil] }
    - { stat: immune, when: [mundane], against: [disease] }
