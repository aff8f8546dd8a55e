- from: dnd35.gear.weaponEnhancement1
- from: dnd35.gear.armorEnhancement1
- from: dnd35.gear.weaponEnhancement2
- from: dnd35.gear.armorEnhancement2
- from: dnd35.gear.weaponEnhancement3
- from: dnd35.gear.armorEnhancement3
- from: dnd35.gear.weaponEnhancement4
- from: dnd35.gear.armorEnhancement4
- from: dnd35.gear.weaponEnhancement5
- from: dnd35.gear.armorEnhancement5
- from: dnd35.gear.flamingWeapon
- from: dnd35.gear.flamingBurstWeapon
- from: dnd35.gear.frostWeapon
- from: dnd35.gear.icyBurstWeapon
- from: dnd35.gear.shockWeapon
- from: dnd35.gear.shockingBurstWeapon
- from: dnd35.gear.thunderingWeapon
- from: dnd35.gear.holyWeapon
- from: dnd35.gear.unholyWeapon
- from: dnd35.gear.axiomaticWeapon
- from: dnd35.gear.anarchicWeapon
- from: dnd35.gear.keenWeapon
- from: dnd35.gear.ghostTouchWeapon
- from: dnd35.gear.speedWeapon
- from: dnd35.gear.distanceWeapon
- from: dnd35.gear.viciousWeapon

- from: dnd35.gear.woundingWeapon
  automated: false
  notes:
    en: Each further hit adds 1 to the bleed.
    fr: Chaque coup suivant ajoute 1 au saignement.
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      traits: [{ kind: attackEffects, effects: [{ kind: bleed, amount: 1 }] }]

- from: dnd35.gear.disruptionWeapon
- from: dnd35.gear.aberrationBaneWeapon
- from: dnd35.gear.animalBaneWeapon
- from: dnd35.gear.constructBaneWeapon
- from: dnd35.gear.dragonBaneWeapon
- from: dnd35.gear.feyBaneWeapon
- from: dnd35.gear.magicalBeastBaneWeapon
- from: dnd35.gear.monstrousHumanoidBaneWeapon
- from: dnd35.gear.oozeBaneWeapon
- from: dnd35.gear.plantBaneWeapon
- from: dnd35.gear.undeadBaneWeapon
- from: dnd35.gear.verminBaneWeapon
- from: dnd35.gear.lightFortificationArmor

- from: dnd35.gear.moderateFortificationArmor
  traits: [{ kind: enchantment, on: armor, worth: 3, traits: [{ kind: fortification, percent: 50 }] }]

- from: dnd35.gear.heavyFortificationArmor
  traits: [{ kind: enchantment, on: armor, worth: 5, traits: [{ kind: fortification, percent: 75 }] }]

- from: dnd35.gear.spellResistance13Armor
- from: dnd35.gear.spellResistance15Armor
- from: dnd35.gear.spellResistance17Armor
- from: dnd35.gear.spellResistance19Armor
- from: dnd35.gear.invulnerabilityArmor
- from: dnd35.gear.ghostTouchArmor
- from: dnd35.gear.slickArmor

- from: dnd35.gear.shadowArmor
  traits:
    - kind: enchantment
      on: armor
      gold: 3750
      traits: [{ kind: modifier, to: skill.stealth, value: 5, type: competence }]

- from: dnd35.gear.acidResistanceArmor
- from: dnd35.gear.coldResistanceArmor
- from: dnd35.gear.electricityResistanceArmor
- from: dnd35.gear.fireResistanceArmor
- from: dnd35.gear.sonicResistanceArmor
- from: dnd35.gear.improvedSlickArmor

- from: dnd35.gear.improvedShadowArmor
  traits:
    - kind: enchantment
      on: armor
      gold: 15000
      traits: [{ kind: modifier, to: skill.stealth, value: 10, type: competence }]

- from: dnd35.gear.improvedAcidResistanceArmor
- from: dnd35.gear.improvedColdResistanceArmor
- from: dnd35.gear.improvedElectricityResistanceArmor
- from: dnd35.gear.improvedFireResistanceArmor
- from: dnd35.gear.improvedSonicResistanceArmor
- from: dnd35.gear.greaterSlickArmor

- from: dnd35.gear.greaterShadowArmor
  traits:
    - kind: enchantment
      on: armor
      gold: 33750
      traits: [{ kind: modifier, to: skill.stealth, value: 15, type: competence }]

- from: dnd35.gear.greaterAcidResistanceArmor
- from: dnd35.gear.greaterColdResistanceArmor
- from: dnd35.gear.greaterElectricityResistanceArmor
- from: dnd35.gear.greaterFireResistanceArmor
- from: dnd35.gear.greaterSonicResistanceArmor
