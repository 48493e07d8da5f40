name: Animate Objects
type: spell
icon: magic-broom
system:
  levels: { cleric: 6, witch: 6 }
  description: >-
    <p>Non-magical objects weighing up to 400 pounds in all come to life and obey the caster. They use the caster's FA
    and base save, and never check morale. The referee sets their other figures, with these as guides, and allows for
    what they are made of: wood, say, saves badly against
    fire.</p><table><thead><tr><th>Object</th><th>MV</th><th>AC</th><th>HD</th><th>Attack</th></tr></thead><tbody><tr><td>Round
    boulder (250 pounds)</td><td>20</td><td>4</td><td>5</td><td>Rolling smash, 1d10</td></tr><tr><td>Iron
    chest</td><td>10</td><td>5</td><td>3</td><td>Bite, 1d8</td></tr><tr><td>Stone
    statue</td><td>20</td><td>1</td><td>6</td><td>Strike, 2d8</td></tr><tr><td>Wooden
    table</td><td>30</td><td>7</td><td>2</td><td>Two legs, 1d6 each</td></tr></tbody></table>
  actions:
    - name: Round boulder
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "1" }
      outcomes:
        - { type: summon, name: Animated Boulder, amount: "1", slug: animated-boulder, to: self }
      note: Give it the caster's FA and base save. More objects may be added, up to 400 pounds in all.
    - name: Iron chest
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "1" }
      outcomes:
        - { type: summon, name: Animated Chest, amount: "1", slug: animated-chest, to: self }
      note: Give it the caster's FA and base save. More objects may be added, up to 400 pounds in all.
    - name: Stone statue
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "1" }
      outcomes:
        - { type: summon, name: Animated Statue, amount: "1", slug: animated-statue, to: self }
      note: Give it the caster's FA and base save. More objects may be added, up to 400 pounds in all.
    - name: Wooden table
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "1" }
      outcomes:
        - { type: summon, name: Animated Table, amount: "1", slug: animated-table, to: self }
      note: Give it the caster's FA and base save. More objects may be added, up to 400 pounds in all.
