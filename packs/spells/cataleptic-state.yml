name: Cataleptic State
type: spell
icon: half-dead
system:
  levels: { magician: 3, necromancer: 3 }
  description: >-
    <p>A willing recipient seems dead in every way: cold, breathless and without a pulse. It still hears, smells and,
    if its eyes are open, sees. It may end the state when it likes, but cannot walk or talk normally for 1 turn
    afterwards.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: 1+@ca }
      targets: { side: allies, count: "1" }
