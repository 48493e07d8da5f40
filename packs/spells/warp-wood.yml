name: Warp Wood
type: spell
icon: broken-arrow
system:
  levels: { druid: 2 }
  description: >-
    <p>Wood up to 2 inches thick, such as shafts or the planks of a door or boat, bends out of true: 3 feet of length
    per CA. Magical wood needs CA 6 or more.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: permanent }
