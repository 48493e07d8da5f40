name: Scrying Font
type: spell
icon: holy-water
system:
  levels: { cleric: 4 }
  description: >-
    <p>As @Link[spells/mirror-mirror]{Mirror, Mirror}, using a basin with at least 24 ounces of holy water, which is gone
    when the spell ends. The caster seeks one creature anywhere on the same plane.</p><table><thead><tr><th>Subject</th><th>Chance
    in 6</th></tr></thead><tbody><tr><td>Very familiar</td><td>5</td></tr><tr><td>Somewhat familiar</td><td>4</td></tr><tr><td>Seen
    in a picture</td><td>3</td></tr><tr><td>Belonging or garment held</td><td>2</td></tr><tr><td>Described by someone</td><td>1</td></tr></tbody></table><p>The
    view covers 30 feet around the subject, or a hazy 5 feet in total darkness. A subject with Intelligence 13 or more
    senses the watcher 1 time in 6.</p>
  actions:
    - name: Very familiar
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check: { dice: 1d6, chance: "5", success: The subject appears in the water }
    - name: Somewhat familiar
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check: { dice: 1d6, chance: "4", success: The subject appears in the water }
    - name: Seen in a picture
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check: { dice: 1d6, chance: "3", success: The subject appears in the water }
    - name: Belonging or garment held
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check: { dice: 1d6, chance: "2", success: The subject appears in the water }
    - name: Described by someone
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check: { dice: 1d6, chance: "1", success: The subject appears in the water }
