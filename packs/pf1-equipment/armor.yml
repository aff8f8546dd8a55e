- from: dnd35.armor.paddedArmor
- from: dnd35.armor.leatherArmor
- from: dnd35.armor.studdedLeather
- from: dnd35.armor.chainShirt

- from: dnd35.armor.hideArmor
  traits: [{ kind: armor, category: medium, bonus: 4, maxDex: 4, checkPenalty: 3, spellFailure: 20 }]

- from: dnd35.armor.scaleMail
  traits: [{ kind: armor, category: medium, bonus: 5, maxDex: 3, checkPenalty: 4, spellFailure: 25 }]

- from: dnd35.armor.chainmail
  traits: [{ kind: armor, category: medium, bonus: 6, maxDex: 2, checkPenalty: 5, spellFailure: 30 }]

- from: dnd35.armor.breastplate
  traits: [{ kind: armor, category: medium, bonus: 6, maxDex: 3, checkPenalty: 4, spellFailure: 25 }]

- from: dnd35.armor.splintMail
  traits: [{ kind: armor, category: heavy, bonus: 7, maxDex: 0, checkPenalty: 7, spellFailure: 40 }]

- from: dnd35.armor.bandedMail
  traits: [{ kind: armor, category: heavy, bonus: 7, maxDex: 1, checkPenalty: 6, spellFailure: 35 }]

- from: dnd35.armor.halfPlate
  traits: [{ kind: armor, category: heavy, bonus: 8, maxDex: 0, checkPenalty: 7, spellFailure: 40 }]

- from: dnd35.armor.fullPlate
  traits: [{ kind: armor, category: heavy, bonus: 9, maxDex: 1, checkPenalty: 6, spellFailure: 35 }]

- from: dnd35.armor.buckler
  price: 5

- from: dnd35.armor.lightWoodenShield
- from: dnd35.armor.lightSteelShield
- from: dnd35.armor.heavyWoodenShield
- from: dnd35.armor.heavySteelShield
- from: dnd35.armor.towerShield
