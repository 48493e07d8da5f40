name: Dweomered Weapon
type: spell
icon: rune-sword
system:
  levels: { magician: 4 }
  description: >-
    <p>One non-magical weapon, or three arrows or quarrels, is enchanted to give +1 on attack rolls. A weapon that is
    already magical gains nothing.</p>
  actions:
    - name: One weapon
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, modifiers: [{ stat: attack, value: "1", when: [blow] }] }
      note: The bonus is for the enchanted weapon only, which must not be magical already.
    - name: Three arrows or quarrels
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, modifiers: [{ stat: attack, value: "1", when: [blow, missile] }] }
      note: End the effect after the third shot.
