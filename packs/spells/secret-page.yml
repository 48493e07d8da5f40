name: Secret Page
type: spell
icon: secret-book
system:
  levels: { magician: 3, illusionist: 3, pyromancer: 3 }
  description: >-
    <p>One page seems to hold something other than it does. A command word lets the caster see the true contents and hide
    them again. The page may also bear @Link[spells/explosive-runes]{Explosive Runes} or a @Link[spells/sepia-snake-sigil]{Sepia
    Snake Sigil}.</p><p>@Link[spells/decipher-language]{Decipher Language} does not see through it, though @Link[spells/detect-magic]{Detect
    Magic} shows that it is enchanted. @Link[spells/dispel-magic]{Dispel Magic} removes the disguise if it succeeds, and
    destroys the page if it fails.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
