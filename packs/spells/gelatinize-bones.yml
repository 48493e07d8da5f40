name: Gelatinize Bones
type: spell
icon: broken-bone
system:
  levels: { necromancer: 5, witch: 6 }
  description: >-
    <p>Unless it makes a transformation save, the target's skeleton turns to jelly. It cannot move, handle things or
    do more than grunt; it breathes with difficulty and needs help to eat or drink. Death usually comes in two to four
    weeks, though constant nursing can put it off for months or years.</p> <p>@Link[spells/heal]{Heal} or magical
    regeneration restores the bones, dealing 3d6 damage in the process.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: { category: transformation }
      outcomes:
        - { type: effect, conditions: [transformed, prone, restrain] }
      note: The victim cannot handle objects or speak. Restoring the bones deals 3d6 damage.
