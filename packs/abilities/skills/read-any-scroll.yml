name: Read Scrolls (Any School)
type: ability
icon: tied-scroll
system:
  description: "<p>Cast from a scroll of any school. After a failure roll another d12: on 1–3 the magic backfires.</p><p>The chance in 12 is 0 at level 5, 3 at level 7, 4 at level 9 and 5 at level 11. Intelligence 16 or more adds 1.</p>"
  skill: readScrolls
  actions:
    - name: Read
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill" }
      note: After a failure, roll for a backfire.
    - name: Backfire
      range: { unit: self }
      check: { dice: 1d12, chance: "3", success: The scroll backfires. }
