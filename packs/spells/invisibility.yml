name: Invisibility
type: spell
icon: invisible
system:
  levels: { magician: 2, illusionist: 2, pyromancer: 2 }
  description: >-
    <p>One creature and its gear vanish until the spell is cancelled or dispelled, or the creature does anything that
    directly harms or hinders another. It still makes noise, casts a faint shadow in bright sun, and any long item
    shows beyond 5 ft. @Link[spells/detect-invisibility]{Detect Invisibility} reveals it;
    @Link[spells/detect-magic]{Detect Magic} and infrared vision do not.</p> <p>Undetected, it has +4 to hit in melee.
    Foes must know roughly where it is to attack it, and do so at −4. A creature of 10 HD or more gets a sorcery save
    when it comes within 30 ft, and on a success sees it as a translucent figure.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      tags: [illusion]
      outcomes:
        - { type: effect, conditions: [invisible], endsOn: [attacking] }
