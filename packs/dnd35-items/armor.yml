- from: armor.leatherArmor
  name: { en: Leather armor +1, fr: Armure de cuir +1 }
  key: leatherArmorPlus1
  price: 1160
  tags: [magic]
  enhancement: 1

- from: armor.leatherArmor
  name: { en: Leather armor +2, fr: Armure de cuir +2 }
  key: leatherArmorPlus2
  price: 4160
  tags: [magic]
  enhancement: 2

- from: armor.studdedLeather
  name: { en: Studded leather +1, fr: Armure de cuir cloutée +1 }
  key: studdedLeatherPlus1
  price: 1175
  tags: [magic]
  enhancement: 1

- from: armor.studdedLeather
  name: { en: Studded leather +2, fr: Armure de cuir cloutée +2 }
  key: studdedLeatherPlus2
  price: 4175
  tags: [magic]
  enhancement: 2

- from: armor.chainShirt
  name: { en: Chain shirt +1, fr: Chemise de mailles +1 }
  key: chainShirtPlus1
  price: 1250
  tags: [magic]
  enhancement: 1

- from: armor.chainShirt
  name: { en: Chain shirt +2, fr: Chemise de mailles +2 }
  key: chainShirtPlus2
  price: 4250
  tags: [magic]
  enhancement: 2

- from: armor.chainmail
  name: { en: Chainmail +1, fr: Cotte de mailles +1 }
  key: chainmailPlus1
  price: 1300
  tags: [magic]
  enhancement: 1

- from: armor.chainmail
  name: { en: Chainmail +2, fr: Cotte de mailles +2 }
  key: chainmailPlus2
  price: 4300
  tags: [magic]
  enhancement: 2

- from: armor.breastplate
  name: { en: Breastplate +1, fr: Cuirasse +1 }
  key: breastplatePlus1
  price: 1350
  tags: [magic]
  enhancement: 1

- from: armor.breastplate
  name: { en: Breastplate +2, fr: Cuirasse +2 }
  key: breastplatePlus2
  price: 4350
  tags: [magic]
  enhancement: 2

- from: armor.fullPlate
  name: { en: Full plate +1, fr: Harnois +1 }
  key: fullPlatePlus1
  price: 2650
  tags: [magic]
  enhancement: 1

- from: armor.fullPlate
  name: { en: Full plate +2, fr: Harnois +2 }
  key: fullPlatePlus2
  price: 5650
  tags: [magic]
  enhancement: 2

- from: armor.heavySteelShield
  name: { en: Heavy steel shield +1, fr: Écu en acier +1 }
  key: heavySteelShieldPlus1
  price: 1170
  tags: [magic]
  enhancement: 1

- from: armor.heavySteelShield
  name: { en: Heavy steel shield +2, fr: Écu en acier +2 }
  key: heavySteelShieldPlus2
  price: 4170
  tags: [magic]
  enhancement: 2

- from: armor.lightSteelShield
  name: { en: Light steel shield +1, fr: Rondache en acier +1 }
  key: lightSteelShieldPlus1
  price: 1159
  tags: [magic]
  enhancement: 1

- from: armor.lightSteelShield
  name: { en: Light steel shield +2, fr: Rondache en acier +2 }
  key: lightSteelShieldPlus2
  price: 4159
  tags: [magic]
  enhancement: 2

- from: armor.chainShirt
  name: { en: Mithral shirt, fr: Chemise de mailles en mithral }
  price: 1100
  weight: 10
  tags: []
  traits: [{ kind: armor, category: light, bonus: 4, maxDex: 6, checkPenalty: 0, spellFailure: 10 }]

- from: armor.chainmail
  name: { en: Elven chain, fr: Cotte de mailles elfique }
  price: 4150
  weight: 20
  tags: []
  traits: [{ kind: armor, category: light, bonus: 5, maxDex: 4, checkPenalty: 2, spellFailure: 20 }]

- from: armor.heavySteelShield
  name: { en: Mithral heavy shield, fr: Écu en mithral }
  price: 1020
  weight: 5
  tags: []
  traits:
    - { kind: armor, category: shield, bonus: 2, checkPenalty: 0, spellFailure: 5 }
    - { kind: durability, hardness: 10, hitPoints: 20 }

- from: armor.breastplate
  name: { en: Adamantine breastplate, fr: Cuirasse en adamantium }
  price: 10200
  tags: [masterwork, adamantine]
  traits:
    - { kind: armor, category: medium, bonus: 5, maxDex: 3, checkPenalty: 4, spellFailure: 25 }
    - { kind: damageReduction, amount: 2 }

- from: armor.fullPlate
  name: { en: Dwarven plate, fr: Harnois nain }
  price: 16500
  tags: [masterwork, adamantine]
  traits:
    - { kind: armor, category: heavy, bonus: 8, maxDex: 1, checkPenalty: 6, spellFailure: 35 }
    - { kind: damageReduction, amount: 3 }

- from: armor.hideArmor
  name: { en: Rhino hide, fr: Peau de rhinocéros }
  price: 5165
  tags: [magic]
  enhancement: 2
  traits:
    - { kind: armor, category: medium, bonus: 3, maxDex: 4, checkPenalty: 2, spellFailure: 20 }
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: [charge], nature: su }

- from: armor.chainmail
  name: { en: Celestial armor, fr: Armure céleste }
  price: 22400
  weight: 20
  tags: [magic]
  enhancement: 3
  traits: [{ kind: armor, category: light, bonus: 5, maxDex: 8, checkPenalty: 3, spellFailure: 15 }]
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: buff, duration: 5 minutes, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }] }]
