name: Magic Jar
type: spell
icon: skull-in-jar
system:
  levels: { magician: 5, necromancer: 5, witch: 5 }
  description: >-
    <p>The caster's spirit moves into a small object, the jar. While the jar is within 30 ft of the caster's body, the
    spirit can possess a living creature within 120 ft that fails a sorcery save. It uses the host's actions,
    abilities and spells, but none of its own, and may glimpse hazy memories.</p>
    <table><thead><tr><th>Destroyed</th><th>Result</th></tr></thead><tbody><tr><td>The host</td><td>The spirit returns
    to the jar, and may possess again or go back to its body.</td></tr><tr><td>The caster's body</td><td>The spirit
    stays in its present host for ever. If in the jar, it may take one host, permanently.</td></tr><tr><td>The jar,
    with the spirit inside</td><td>The body dies and the spirit is lost.</td></tr><tr><td>The jar, during
    possession</td><td>The spirit stays in that host for ever.</td></tr></tbody></table>
    <p>@Link[spells/protection-from-evil]{Protection from Evil} prevents possession, and
    @Link[spells/remove-curse]{Remove Curse} sends the spirit back to the jar. Using the spell may be an Evil act.</p>
  actions:
    - name: Enter the jar and possess
      range: { unit: feet, value: "120" }
      duration: { unit: special }
      targets: { count: "1", only: [living] }
      save: {}
      tags: [willpower]
      outcomes:
        - { type: effect, name: Possessed }
      note: Protection from Evil prevents possession; Remove Curse ends it.
    - name: Possess another
      range: { unit: feet, value: "120" }
      duration: { unit: special }
      targets: { count: "1", only: [living] }
      save: {}
      tags: [willpower]
      outcomes:
        - { type: effect, name: Possessed }
      spends: "0"
