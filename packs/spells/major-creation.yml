name: Major Creation
type: spell
icon: anvil-impact
system:
  levels: { illusionist: 5 }
  description: >-
    <p>Makes an object of up to 1 cubic foot per CA from a scrap of the same material, which may be as dense as iron
    or stone. An iron or stone object lasts 1 hour per CA. One that @Link[spells/minor-creation]{Minor Creation} could
    make lasts twice as long.</p>
  actions:
    - name: Iron or stone
      range: { unit: touch }
      duration: { unit: hours, value: "@ca" }
      targets: { side: self }
    - name: Lighter material
      range: { unit: touch }
      duration: { unit: hours, value: 2*@ca }
      targets: { side: self }
