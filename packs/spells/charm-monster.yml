name: Charm Monster
type: spell
icon: charm
system:
  levels: { magician: 4, witch: 4 }
  description: >-
    <p>A living creature that fails a sorcery save takes the caster for an ally to trust and protect, and may do
    reasonable things that it is asked, if it can understand. If the first target has 3 HD or less, the spell reaches
    3d6 such creatures in all, nearest to that one first and all within range. Each has its own
    save.</p><p>@Link[spells/dispel-magic]{Dispel Magic} ends the charm, and each victim has a weekly chance to throw
    it off:</p><table><thead><tr><th>Level or HD</th><th>Chance in
    6</th></tr></thead><tbody><tr><td>1–2</td><td>1</td></tr><tr><td>3–4</td><td>2</td></tr><tr><td>5–6</td><td>3</td></tr><tr><td>7–8</td><td>4</td></tr><tr><td>9
    or more</td><td>5</td></tr></tbody></table>
  actions:
    - name: One creature
      range: { unit: feet, value: "60" }
      duration: { unit: special }
      targets: { count: "1", only: [living] }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
    - name: A group of 3 HD or less
      range: { unit: feet, value: "60" }
      duration: { unit: special }
      targets: { count: 3d6, only: [living], requires: "@hd<4" }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
      note: Take those nearest the first target first.
    - name: Weekly chance to break free
      range: { unit: special }
      targets: { count: "1" }
      check: { dice: 1d6, chance: "max(1, min(5, ceil(@hd/2)))", success: The charm breaks. }
      outcomes:
        - { type: cure, slug: charm-monster }
      spends: "0"
