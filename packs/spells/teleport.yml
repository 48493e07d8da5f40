name: Teleport
type: spell
icon: teleport
system:
  levels: { magician: 5, pyromancer: 5 }
  description: >-
    <p>The caster or one other creature, with its gear, is sent any distance on the same plane. The place aimed at must
    be empty and on firm ground. An unwilling subject resists with a sorcery save. Roll 1d20 for accuracy.</p><table><thead><tr><th>Destination</th><th>On
    target</th><th>High</th><th>Low</th><th>Save</th></tr></thead><tbody><tr><td>Very familiar: visited often</td><td>1–17</td><td>18–19</td><td>20</td><td>+0</td></tr><tr><td>Somewhat
    familiar: visited a few times, or well known years ago</td><td>1–15</td><td>16–18</td><td>19–20</td><td>+2</td></tr><tr><td>Vaguely
    familiar: one brief visit, or a few at least five years ago</td><td>1–10</td><td>11–15</td><td>16–20</td><td>+4</td></tr></tbody></table><p>An
    error is 1d10 × 10 feet. Arriving high may mean a fall, at 1d6 damage per 10 feet, unless there is a roof or floor
    to land on. Arriving inside solid ground is instantly fatal.</p>
  actions:
    - name: Very familiar
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "1" }
      targets: { count: "1", willing: true }
      save: { category: sorcery }
      table:
        dice: 1d20
        results:
          - { upTo: 17, text: Arrives on target }
          - { upTo: 19, text: Arrives 1d10 × 10 feet too high; a fall deals 1d6 per 10 feet }
          - { upTo: 20, text: Arrives 1d10 × 10 feet too low; solid ground kills at once }
    - name: Somewhat familiar
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "1" }
      targets: { count: "1", willing: true }
      save: { category: sorcery, bonus: "2" }
      table:
        dice: 1d20
        results:
          - { upTo: 15, text: Arrives on target }
          - { upTo: 18, text: Arrives 1d10 × 10 feet too high; a fall deals 1d6 per 10 feet }
          - { upTo: 20, text: Arrives 1d10 × 10 feet too low; solid ground kills at once }
    - name: Vaguely familiar
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "1" }
      targets: { count: "1", willing: true }
      save: { category: sorcery, bonus: "4" }
      table:
        dice: 1d20
        results:
          - { upTo: 10, text: Arrives on target }
          - { upTo: 15, text: Arrives 1d10 × 10 feet too high; a fall deals 1d6 per 10 feet }
          - { upTo: 20, text: Arrives 1d10 × 10 feet too low; solid ground kills at once }
