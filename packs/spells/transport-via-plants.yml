name: Transport via Plants
type: spell
icon: tree-door
system:
  levels: { druid: 6 }
  description: >-
    <p>One traveller steps into a large plant and, 1 round later, is inside another of the same species and similar size,
    almost any distance away. Naming a direction and distance is enough; the nearest match is used, even if it is miles
    off.</p><p>The traveller may wait inside, using the plant's senses as well as their own. After 24 hours the plant
    throws them out for 6d6 damage.</p>
  actions:
    - name: Travel
      range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
    - name: Ejected after 24 hours
      range: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: damage, amount: 6d6 }
      spends: "0"
