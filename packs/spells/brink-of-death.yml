name: Brink of Death
type: spell
icon: heart-beats
system:
  levels: { cleric: 4, necromancer: 5 }
  description: >-
    <p>A creature dead for no more than 6 rounds returns to life if it passes a trauma survival check. It loses 1
    point of Constitution for ever; not even @Link[spells/restoration]{Restoration} gives it back.</p><p>Cast instead
    on a living creature that lies unconscious below 0 hit points, the spell wakes it at 1 hit point, with no check
    and no loss.</p>
  actions:
    - name: Revive the newly dead
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      check: { dice: 1d100, chance: "@trauma", success: Survives the trauma }
      outcomes:
        - { type: revive, amount: "1" }
        - { type: drain, amount: "1", attribute: con }
      note: Only within 6 rounds of death.
    - name: Wake the dying
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "max(0, 1-@hp)", requires: "@hp<0" }
