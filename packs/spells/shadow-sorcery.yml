name: Shadow Sorcery
type: spell
icon: evil-comet
system:
  levels: { illusionist: 5 }
  description: >-
    <p>Negative energy imitates one of three spells, chosen at the moment of casting.</p><ul><li>@Link[spells/fireball]{Fireball}:
    a violet-blue blast 40 feet across deals 1d6−1 per CA, at least 1 a die (sorcery save for half).</li><li>@Link[spells/lightning-bolt]{Lightning
    Bolt}: a black bolt 60 feet long and 5 feet wide does the same damage, with the same save, to everything in its path.
    It rebounds from solid surfaces until it has travelled its full range.</li><li>@Link[spells/magic-missile]{Magic Missile}:
    black darts hit visible targets unerringly for 1d4 each. There is one dart, and another at CA 3, 5, 7 and so on; they
    may be shared among targets.</li></ul>
  actions:
    - name: Fireball
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "20" }
      save: { category: sorcery, onSave: half }
      tags: [dodge]
      outcomes:
        - type: damage
          amount: max(1,1d6-1)+max(@ca>1,(@ca>1)d6-1)+max(@ca>2,(@ca>2)d6-1)+max(@ca>3,(@ca>3)d6-1)+max(@ca>4,(@ca>4)d6-1)+max(@ca>5,(@ca>5)d6-1)+max(@ca>6,(@ca>6)d6-1)+max(@ca>7,(@ca>7)d6-1)+max(@ca>8,(@ca>8)d6-1)+max(@ca>9,(@ca>9)d6-1)+max(@ca>10,(@ca>10)d6-1)+max(@ca>11,(@ca>11)d6-1)
          element: fire
    - name: Lightning Bolt
      range: { unit: feet, value: "180" }
      area: { shape: line, size: "180", width: "5" }
      save: { category: sorcery, onSave: half }
      tags: [dodge]
      outcomes:
        - type: damage
          amount: max(1,1d6-1)+max(@ca>1,(@ca>1)d6-1)+max(@ca>2,(@ca>2)d6-1)+max(@ca>3,(@ca>3)d6-1)+max(@ca>4,(@ca>4)d6-1)+max(@ca>5,(@ca>5)d6-1)+max(@ca>6,(@ca>6)d6-1)+max(@ca>7,(@ca>7)d6-1)+max(@ca>8,(@ca>8)d6-1)+max(@ca>9,(@ca>9)d6-1)+max(@ca>10,(@ca>10)d6-1)+max(@ca>11,(@ca>11)d6-1)
          element: lightning
      note: The bolt strikes everything along its 180-foot path, and rebounds from walls.
    - name: Magic Missile
      range: { unit: feet, value: "150" }
      strikes: ceil(@ca/2)
      tags: [magicMissile]
      outcomes:
        - { type: damage, amount: 1d4, element: force }
