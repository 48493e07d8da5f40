name: Alarm
type: spell
icon: ringing-bell
system:
  levels: { magician: 1 }
  description: >-
    <p>A door, gate or other way in is warded. It rings like bells when a living creature bigger than a rat (3 pounds
    or more) goes through, visible or not. Incorporeal beings, undead, constructs and other unliving things pass in
    silence.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: turns, value: 3*@ca }
      targets: { side: self }
