name: Transfer Youthfulness
type: spell
icon: hourglass
system:
  levels: { witch: 6 }
  description: >-
    <p>This evil rite consumes 1,000 gp of gems and needs a victim of the caster's sex, no older than 25, bound on a stone table in
    the light of the full moon. The caster grows young, though their shadow remains an old person's.</p><p>The victim
    makes a death save, dying on a failure and becoming aged and senile on a success. Only @Link[spells/restoration]{Restoration},
    with a trauma survival check, gives the years back.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: { category: death, onSave: other }
      tags: [deathMagic]
      outcomes:
        - { type: kill }
        - { type: effect, name: Aged and senile, "on": save }
      costGp: "1000"
      castingTime: 6 turns
      note: The caster becomes young.
