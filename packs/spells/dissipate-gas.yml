name: Dissipate Gas
type: spell
icon: windy-stripes
system:
  levels: { witch: 3 }
  description: >-
    <p>One body of cloud, gas, mist, smoke or vapour is scattered. A gaseous creature, such as an air elemental or
    someone in gaseous form, dies unless it makes a death save.</p>
  actions:
    - name: Scatter a cloud
      range: { unit: feet, value: "90" }
    - name: Scatter a gaseous creature
      range: { unit: feet, value: "90" }
      targets: { count: "1" }
      save: { category: death }
      outcomes:
        - { type: kill }
      note: Only gaseous creatures are affected.
