name: Stone Tell
type: spell
icon: stone-bust
system:
  levels: { cleric: 6 }
  description: >-
    <p>Without words, a stone or rocky surface lets the caster know the name or kind of any creature that has touched
    it. It also reveals, in full visual detail, whatever lies behind it or is hidden by it.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
