name: Ceremony of Consecration
type: spell
icon: church
system:
  levels: { cleric: 1 }
  description: >-
    <p>A square of up to 10 feet a side per CA level is hallowed to the caster's god, power or alignment. The referee
    may hinder enemies of that faith who enter, usually with a penalty on saves.</p><p><strong>Reverse: Ceremony of
    Desecration.</strong> Undoes a consecration made by a caster whose CA was no higher.</p><p>Either rite takes an
    hour and a sacrifice of blood, with gems worth 500 gp for each 10 feet of the square's side (4,500 gp for 90
    feet).</p>
  actions:
    - name: Consecrate the largest area
      range: { unit: touch }
      duration: { unit: permanent }
      area: { shape: square, size: 10*@ca }
      costGp: 500*@ca
      castingTime: 1 hour
    - name: Consecrate a smaller area
      range: { unit: touch }
      duration: { unit: permanent }
      area: { shape: square, size: "10" }
      costGp: "500"
      castingTime: 1 hour
      note: For a larger square, pay 500 gp more for each further 10 feet of side.
    - name: Ceremony of Desecration
      reverse: true
      range: { unit: touch }
      duration: { unit: permanent }
      area: { shape: square, size: 10*@ca }
      costGp: 500*@ca
      castingTime: 1 hour
    - name: Desecrate a smaller area
      reverse: true
      range: { unit: touch }
      duration: { unit: permanent }
      area: { shape: square, size: "10" }
      costGp: "500"
      castingTime: 1 hour
      note: For a larger square, pay 500 gp more for each further 10 feet of side.
