- from: armor.breastplate
  name: { en: Breastplate +1, fr: Cuirasse +1 }
  price: 4400
  tags: [magic]
  enhancement: 1

- from: armor.breastplate
  name: { en: Breastplate +2, fr: Cuirasse +2 }
  price: 40400
  tags: [magic]
  enhancement: 2

- from: armor.breastplate
  name: { en: Breastplate +3, fr: Cuirasse +3 }
  price: 200400
  tags: [magic]
  enhancement: 3

- from: armor.chainMail
  name: { en: Chain Mail +1, fr: Cotte de mailles +1 }
  price: 4075
  tags: [magic]
  enhancement: 1

- from: armor.chainShirt
  name: { en: Chain Shirt +1, fr: Chemise de mailles +1 }
  price: 4050
  tags: [magic]
  enhancement: 1

- from: armor.halfPlateArmor
  name: { en: Half Plate Armor +1, fr: Demi-plate +1 }
  price: 4750
  tags: [magic]
  enhancement: 1

- from: armor.halfPlateArmor
  name: { en: Half Plate Armor +2, fr: Demi-plate +2 }
  price: 40750
  tags: [magic]
  enhancement: 2

- from: armor.halfPlateArmor
  name: { en: Half Plate Armor +3, fr: Demi-plate +3 }
  price: 200750
  tags: [magic]
  enhancement: 3

- from: armor.hideArmor
  name: { en: Hide Armor +1, fr: Armure de peaux +1 }
  price: 4010
  tags: [magic]
  enhancement: 1

- from: armor.leatherArmor
  name: { en: Leather Armor +1, fr: Armure de cuir +1 }
  price: 4010
  tags: [magic]
  enhancement: 1

- from: armor.paddedArmor
  name: { en: Padded Armor +1, fr: Armure matelassée +1 }
  price: 4005
  tags: [magic]
  enhancement: 1

- from: armor.plateArmor
  name: { en: Plate Armor +1, fr: Harnois +1 }
  price: 5500
  tags: [magic]
  enhancement: 1

- from: armor.plateArmor
  name: { en: Plate Armor +2, fr: Harnois +2 }
  price: 41500
  tags: [magic]
  enhancement: 2

- from: armor.plateArmor
  name: { en: Plate Armor +3, fr: Harnois +3 }
  price: 201500
  tags: [magic]
  enhancement: 3

- from: armor.ringMail
  name: { en: Ring Mail +1, fr: Broigne +1 }
  price: 4030
  tags: [magic]
  enhancement: 1

- from: armor.scaleMail
  name: { en: Scale Mail +1, fr: Armure d’écailles +1 }
  price: 4050
  tags: [magic]
  enhancement: 1

- from: armor.shield
  name: { en: Shield +1, fr: Bouclier +1 }
  price: 410
  tags: [magic]
  enhancement: 1

- from: armor.shield
  name: { en: Shield +2, fr: Bouclier +2 }
  price: 4010
  tags: [magic]
  enhancement: 2

- from: armor.shield
  name: { en: Shield +3, fr: Bouclier +3 }
  price: 40010
  tags: [magic]
  enhancement: 3

- from: armor.splintArmor
  name: { en: Splint Armor +1, fr: Clibanion +1 }
  price: 4200
  tags: [magic]
  enhancement: 1

- from: armor.studdedLeatherArmor
  name: { en: Studded Leather Armor +1, fr: Armure de cuir clouté +1 }
  price: 4045
  tags: [magic]
  enhancement: 1

- from: armor.studdedLeatherArmor
  name: { en: Studded Leather Armor +2, fr: Armure de cuir clouté +2 }
  price: 40045
  tags: [magic]
  enhancement: 2

- from: armor.studdedLeatherArmor
  name: { en: Studded Leather Armor +3, fr: Armure de cuir clouté +3 }
  price: 200045
  tags: [magic]
  enhancement: 3

- from: armor.plateArmor
  name: { en: Adamantine Armor, fr: Armure en adamantium }
  price: 1900
  tags: [magic]
  traits:
    - { kind: armor, category: heavy, bonus: 18, maxDex: 0, strength: 15, noisy: true }
    - { kind: immunity, to: [critical] }

- from: armor.halfPlateArmor
  name: { en: Mithral Armor, fr: Armure de mithral }
  price: 1150
  notes:
    en: It can be worn under clothes.
    fr: Elle se porte sous des vêtements.
  tags: [magic]
  traits: [{ kind: armor, category: medium, bonus: 15, maxDex: 2 }]

- from: armor.shield
  name: { en: Animated Shield, fr: Bouclier animé }
  price: 40010
  notes:
    en: "A Bonus Action sets it hovering for a minute, guarding you with your hands free."
    fr: "Une action Bonus le fait flotter une minute : il vous protège, mains libres."
  tags: [magic, attunement]

- from: armor.plateArmor
  name: { en: Armor of Invulnerability, fr: Armure d’invulnérabilité }
  price: 201500
  tags: [magic, attunement]
  traits:
    - { kind: armor, category: heavy, bonus: 18, maxDex: 0, strength: 15, noisy: true }
    - { kind: resistance, to: [bludgeoning, piercing, slashing] }
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - { kind: buff, traits: [{ kind: immunity, to: [bludgeoning, piercing, slashing] }], duration: 10 minutes }

- from: armor.breastplate
  name: { en: Armor of Resistance (acid), fr: Armure de résistance (acide) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [acid] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (cold), fr: Armure de résistance (froid) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [cold] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (fire), fr: Armure de résistance (feu) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [fire] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (force), fr: Armure de résistance (force) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [force] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (lightning), fr: Armure de résistance (foudre) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [lightning] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (necrotic), fr: Armure de résistance (nécrotique) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [necrotic] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (poison), fr: Armure de résistance (poison) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [poison] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (psychic), fr: Armure de résistance (psychique) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [psychic] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (radiant), fr: Armure de résistance (radiant) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [radiant] }]

- from: armor.breastplate
  name: { en: Armor of Resistance (thunder), fr: Armure de résistance (tonnerre) }
  price: 4400
  tags: [magic, attunement]
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }, { kind: resistance, to: [thunder] }]

- from: armor.plateArmor
  name: { en: Armor of Vulnerability, fr: Armure de vulnérabilité }
  price: 5500
  automated: false
  notes:
    en: "Cursed: the Vulnerability stays, worn or not, until Remove Curse."
    fr: "Maudite : la Vulnérabilité demeure, portée ou non, jusqu’à Délivrance des malédictions."
  tags: [magic, attunement]
  traits:
    - { kind: armor, category: heavy, bonus: 18, maxDex: 0, strength: 15, noisy: true }
    - { kind: resistance, to: [slashing] }
    - { kind: vulnerability, to: [bludgeoning, piercing] }

- from: armor.shield
  name: { en: Arrow-Catching Shield, fr: Bouclier antiprojectiles }
  price: 4010
  automated: false
  notes:
    en: A Reaction draws onto you a ranged attack aimed at a neighbour.
    fr: Une Réaction attire sur vous une attaque à distance visant un voisin.
  tags: [magic, attunement]
  traits: [{ kind: armor, category: shield, bonus: 2 }, { kind: modifier, to: ac, value: 2, when: [ranged] }]

- from: armor.plateArmor
  name: { en: Demon Armor, fr: Armure démoniaque }
  price: 41500
  automated: false
  notes:
    en: "You know Abyssal. Cursed: it stays on until Remove Curse, and you attack demons and save against them at Disadvantage."
    fr: "Vous parlez l’abyssal. Maudite : elle ne s’ôte qu’après Délivrance des malédictions, et vous avez le Désavantage aux attaques et sauvegardes contre les démons."
  tags: [magic, attunement]
  enhancement: 1
  actions:
    - name: { en: Clawed gauntlet, fr: Gantelet griffu }
      activation: attack
      range: { type: reach }
      attack: { bonus: 1 }
      effects: [{ kind: damage, amount: 1d8+1+@mod, type: slashing }]

- from: armor.scaleMail
  name: { en: Dragon Scale Mail (acid), fr: Armure d’écailles de dragon (acide) }
  price: 40050
  notes:
    en: Once a day it places the nearest dragon of its kind within 30 miles.
    fr: "Une fois par jour, elle situe le plus proche dragon de son espèce à 45 km."
  tags: [magic, attunement]
  enhancement: 1
  traits:
    - { kind: armor, category: medium, bonus: 14, maxDex: 2, noisy: true }
    - { kind: resistance, to: [acid] }
    - { kind: advantage, to: [save], when: [descriptor:breath, foe:type:dragon] }

- from: armor.scaleMail
  name: { en: Dragon Scale Mail (cold), fr: Armure d’écailles de dragon (froid) }
  price: 40050
  notes:
    en: Once a day it places the nearest dragon of its kind within 30 miles.
    fr: "Une fois par jour, elle situe le plus proche dragon de son espèce à 45 km."
  tags: [magic, attunement]
  enhancement: 1
  traits:
    - { kind: armor, category: medium, bonus: 14, maxDex: 2, noisy: true }
    - { kind: resistance, to: [cold] }
    - { kind: advantage, to: [save], when: [descriptor:breath, foe:type:dragon] }

- from: armor.scaleMail
  name: { en: Dragon Scale Mail (fire), fr: Armure d’écailles de dragon (feu) }
  price: 40050
  notes:
    en: Once a day it places the nearest dragon of its kind within 30 miles.
    fr: "Une fois par jour, elle situe le plus proche dragon de son espèce à 45 km."
  tags: [magic, attunement]
  enhancement: 1
  traits:
    - { kind: armor, category: medium, bonus: 14, maxDex: 2, noisy: true }
    - { kind: resistance, to: [fire] }
    - { kind: advantage, to: [save], when: [descriptor:breath, foe:type:dragon] }

- from: armor.scaleMail
  name: { en: Dragon Scale Mail (lightning), fr: Armure d’écailles de dragon (foudre) }
  price: 40050
  notes:
    en: Once a day it places the nearest dragon of its kind within 30 miles.
    fr: "Une fois par jour, elle situe le plus proche dragon de son espèce à 45 km."
  tags: [magic, attunement]
  enhancement: 1
  traits:
    - { kind: armor, category: medium, bonus: 14, maxDex: 2, noisy: true }
    - { kind: resistance, to: [lightning] }
    - { kind: advantage, to: [save], when: [descriptor:breath, foe:type:dragon] }

- from: armor.scaleMail
  name: { en: Dragon Scale Mail (poison), fr: Armure d’écailles de dragon (poison) }
  price: 40050
  notes:
    en: Once a day it places the nearest dragon of its kind within 30 miles.
    fr: "Une fois par jour, elle situe le plus proche dragon de son espèce à 45 km."
  tags: [magic, attunement]
  enhancement: 1
  traits:
    - { kind: armor, category: medium, bonus: 14, maxDex: 2, noisy: true }
    - { kind: resistance, to: [poison] }
    - { kind: advantage, to: [save], when: [descriptor:breath, foe:type:dragon] }

- from: armor.plateArmor
  name: { en: Dwarven Plate, fr: Harnois nain }
  price: 41500
  automated: false
  notes:
    en: A Reaction shortens by 10 ft a push along the ground.
    fr: Une Réaction raccourcit de 3 m une poussée au sol.
  tags: [magic]
  enhancement: 2

- from: armor.chainShirt
  name: { en: Elven Chain, fr: Armure de mailles elfique }
  price: 4050
  tags: [magic]
  enhancement: 1
  traits: [{ kind: armor, category: medium, bonus: 13, maxDex: 2 }, { kind: proficiency, to: [armor.medium] }]

- from: armor.studdedLeatherArmor
  name: { en: Glamoured Studded Leather, fr: Armure de cuir clouté enchantée }
  price: 4045
  notes:
    en: A Bonus Action makes it look like any clothes or armor.
    fr: Une action Bonus lui donne l’aspect de toute tenue ou armure.
  tags: [magic]
  enhancement: 1

- from: armor.plateArmor
  name: { en: Plate Armor of Etherealness, fr: Harnois éthéré }
  price: 201500
  automated: false
  notes:
    en: See the spell Etherealness.
    fr: Voir le sort Forme éthérée.
  tags: [magic, attunement]
  actions:
    - { from: spell.etherealness, uses: { max: 1, per: long } }

- from: armor.shield
  name: { en: Sentinel Shield, fr: Bouclier sentinelle }
  price: 410
  tags: [magic]
  traits: [{ kind: armor, category: shield, bonus: 2 }, { kind: advantage, to: [initiative, skill.perception] }]

- from: armor.shield
  name: { en: Shield of Missile Attraction, fr: Bouclier d’attraction des projectiles }
  price: 4010
  automated: false
  notes:
    en: "Cursed: shots at anyone within 10 ft come at you, until Remove Curse."
    fr: "Maudit : les tirs visant quiconque à 3 m viennent sur vous, jusqu’à Délivrance des malédictions."
  tags: [magic, attunement]
  traits: [{ kind: armor, category: shield, bonus: 2 }, { kind: resistance, to: [all], when: [ranged, kind:weapon] }]

- from: armor.shield
  name: { en: Spellguard Shield, fr: Bouclier gardesort }
  price: 40010
  tags: [magic, attunement]
  traits:
    - { kind: armor, category: shield, bonus: 2 }
    - { kind: advantage, to: [save], when: [magical] }
    - { kind: disadvantage, to: [attacked], when: [kind:spell] }
