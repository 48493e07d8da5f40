name: Minor Creation
type: spell
icon: rope-coil
system:
  levels: { illusionist: 4 }
  description: >-
    <p>Makes an object of up to 1 cubic foot per CA from a scrap of the same material. It can be no denser than
    hardwood, so never stone or metal, and it vanishes when the spell ends.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: "@ca" }
      targets: { side: self }
