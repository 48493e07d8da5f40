name: Traverse Overgrowth
type: ability
icon: thorny-vine
system:
  description: <p>In light armour or none, you pass through briars, vines and thickets at full MV, and leave no trail unless you wish to.</p>
