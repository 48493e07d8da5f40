name: Sorcerer Mark
type: spell
icon: rune-stone
system:
  levels: { magician: 1, illusionist: 1, necromancer: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>The caster engraves a personal rune, or a text of up to 7 + CA words, on a surface as soft as paper or as hard
    as metal. Anyone able to read magic can read it. It may be made invisible, in which case @Link[spells/detect-magic]{Detect
    Magic} or @Link[spells/detect-invisibility]{Detect Invisibility} shows it.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
