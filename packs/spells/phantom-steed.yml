name: Phantom Steed
type: spell
icon: cloaked-figure-on-horseback
system:
  levels: { illusionist: 3 }
  description: >-
    <p>Over 1 turn, shadow gathers into a silent grey-black @Link[bestiary/phantom-steed]{steed} for the caster or
    another rider. It has MV 60, AC 7 and 2 HD, cannot fight or be healed, and vanishes at 0 hp. Animals shy away from
    it, but monsters may attack it. It bears only the rider and what the rider carries: no saddlebags or other
    gear.</p> <p>From CA 8, sand, mud and swamp do not slow it. From CA 10 it crosses water. At CA 12 it crosses a
    chasm as if on a bridge, though it cannot fly.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: hours, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, name: Phantom steed, slug: phantom-steed, amount: "1", delay: "60", to: self }
      note: The steed takes 1 turn to form.
