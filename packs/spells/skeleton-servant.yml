name: Skeleton Servant
type: spell
icon: skeleton
system:
  levels: { necromancer: 1 }
  description: >-
    <p>A whole human or humanoid skeleton rises as a @Link[bestiary/skeleton-servant]{servant} that must stay within range
    and cannot fight. It does chores, such as cleaning, mending, tying a simple knot or opening an unlocked door. It carries
    10 pounds or drags 20.</p><p>It has MV 30, AC 7, ½ HD and a save of 17, and is Undead Type 0. Sleep, charm and cold
    magic do not affect it, and edged or piercing weapons do half damage.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "6" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Skeleton Servant, slug: skeleton-servant }
      castingTime: 1 turn
