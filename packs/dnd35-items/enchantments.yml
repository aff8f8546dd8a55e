- name: { en: Weapon enhancement +1, fr: Altération d’arme +1 }
  key: weaponEnhancement1
  type: gear
  icon: shining-sword
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, enhancement: 1 }]

- name: { en: Armor enhancement +1, fr: Altération d’armure +1 }
  key: armorEnhancement1
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, enhancement: 1 }]

- name: { en: Weapon enhancement +2, fr: Altération d’arme +2 }
  key: weaponEnhancement2
  type: gear
  icon: shining-sword
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, enhancement: 2 }]

- name: { en: Armor enhancement +2, fr: Altération d’armure +2 }
  key: armorEnhancement2
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, enhancement: 2 }]

- name: { en: Weapon enhancement +3, fr: Altération d’arme +3 }
  key: weaponEnhancement3
  type: gear
  icon: shining-sword
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, enhancement: 3 }]

- name: { en: Armor enhancement +3, fr: Altération d’armure +3 }
  key: armorEnhancement3
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, enhancement: 3 }]

- name: { en: Weapon enhancement +4, fr: Altération d’arme +4 }
  key: weaponEnhancement4
  type: gear
  icon: shining-sword
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, enhancement: 4 }]

- name: { en: Armor enhancement +4, fr: Altération d’armure +4 }
  key: armorEnhancement4
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, enhancement: 4 }]

- name: { en: Weapon enhancement +5, fr: Altération d’arme +5 }
  key: weaponEnhancement5
  type: gear
  icon: shining-sword
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, enhancement: 5 }]

- name: { en: Armor enhancement +5, fr: Altération d’armure +5 }
  key: armorEnhancement5
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, enhancement: 5 }]

- name: { en: Flaming, fr: Feu }
  key: flamingWeapon
  type: gear
  icon: flame
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: fire }] }]

- name: { en: Flaming burst, fr: Feu intense }
  key: flamingBurstWeapon
  type: gear
  icon: flame
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      traits:
        - kind: attackEffects
          effects:
            - { kind: damage, amount: 1d6, type: fire }
            - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: fire, when: [critical] }

- name: { en: Frost, fr: Froid }
  key: frostWeapon
  type: gear
  icon: snowflake-2
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: cold }] }]

- name: { en: Icy burst, fr: Froid intense }
  key: icyBurstWeapon
  type: gear
  icon: snowflake-2
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      traits:
        - kind: attackEffects
          effects:
            - { kind: damage, amount: 1d6, type: cold }
            - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: cold, when: [critical] }

- name: { en: Shock, fr: Foudre }
  key: shockWeapon
  type: gear
  icon: lightning-trio
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: electricity }] }]

- name: { en: Shocking burst, fr: Foudre intense }
  key: shockingBurstWeapon
  type: gear
  icon: lightning-trio
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      traits:
        - kind: attackEffects
          effects:
            - { kind: damage, amount: 1d6, type: electricity }
            - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: electricity, when: [critical] }

- name: { en: Thundering, fr: Tonnerre }
  key: thunderingWeapon
  type: gear
  icon: thunder-struck
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      traits:
        - kind: attackEffects
          effects:
            - { kind: damage, amount: "(max(1,@multiplier-1))d8", type: sonic, when: [critical] }
            - { kind: save, type: fort, dc: 14, effects: [{ kind: condition, id: deafened }], when: [critical] }

- name: { en: Holy, fr: Sainte }
  key: holyWeapon
  type: gear
  icon: angel-wings
  tags: [magic]
  automated: false
  notes:
    en: A wielder who is evil bears one negative level meanwhile.
    fr: Un porteur mauvais subit un niveau négatif tant qu’il la tient.
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      tags: [good]
      traits:
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:alignment:evil] }] }

- name: { en: Unholy, fr: Impie }
  key: unholyWeapon
  type: gear
  icon: daemon-skull
  tags: [magic]
  automated: false
  notes:
    en: A wielder who is good bears one negative level meanwhile.
    fr: Un porteur bon subit un niveau négatif tant qu’il la tient.
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      tags: [evil]
      traits:
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:alignment:good] }] }

- name: { en: Axiomatic, fr: Axiomatique }
  key: axiomaticWeapon
  type: gear
  icon: scales
  tags: [magic]
  automated: false
  notes:
    en: A wielder who is chaotic bears one negative level meanwhile.
    fr: Un porteur chaotique subit un niveau négatif tant qu’il la tient.
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      tags: [lawful]
      traits:
        - kind: attackEffects
          effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:alignment:chaotic] }]

- name: { en: Anarchic, fr: Anarchique }
  key: anarchicWeapon
  type: gear
  icon: tornado
  tags: [magic]
  automated: false
  notes:
    en: A wielder who is lawful bears one negative level meanwhile.
    fr: Un porteur loyal subit un niveau négatif tant qu’il la tient.
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      tags: [chaotic]
      traits:
        - kind: attackEffects
          effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:alignment:lawful] }]

- name: { en: Keen, fr: Acérée }
  key: keenWeapon
  type: gear
  icon: piercing-sword
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, worth: 1, tags: [keen], traits: [{ kind: keen, when: [tag:keen] }] }]

- name: { en: Ghost touch, fr: Spectrale }
  key: ghostTouchWeapon
  type: gear
  icon: ghost
  tags: [magic]
  traits: [{ kind: enchantment, on: weapon, worth: 1, tags: [ghostTouch] }]

- name: { en: Speed, fr: Rapidité }
  key: speedWeapon
  type: gear
  icon: sprint
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 3
      tags: [speed]
      traits: [{ kind: modifier, to: extraAttacks, value: 1, type: enhancement, when: [tag:speed] }]

- name: { en: Distance, fr: Longue portée }
  key: distanceWeapon
  type: gear
  icon: high-shot
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [distance]
      traits: [{ kind: farRange, factor: 2, when: [tag:distance] }]

- name: { en: Vicious, fr: Vicieuse }
  key: viciousWeapon
  type: gear
  icon: bloody-sword
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      traits:
        - kind: attackEffects
          effects:
            - { kind: damage, amount: 2d6, type: untyped }
            - { kind: damage, amount: 1d6, type: untyped, onSelf: true }

- name: { en: Wounding, fr: Sanglante }
  key: woundingWeapon
  type: gear
  icon: blood
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      traits: [{ kind: attackEffects, effects: [{ kind: abilityDamage, ability: con, amount: 1 }] }]

- name: { en: Disruption, fr: Destruction }
  key: disruptionWeapon
  type: gear
  icon: holy-symbol
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 2
      traits:
        - kind: attackEffects
          effects:
            - { kind: save, type: will, dc: 14, effects: [{ kind: collapse, hitPoints: 0 }], when: [foe:type:undead] }

- name: { en: Aberration bane, fr: Tueuse d’aberrations }
  key: aberrationBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:aberration] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:aberration] }
        - kind: attackEffects
          effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:aberration] }]

- name: { en: Animal bane, fr: Tueuse d’animaux }
  key: animalBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:animal] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:animal] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:animal] }] }

- name: { en: Construct bane, fr: Tueuse de créatures artificielles }
  key: constructBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:construct] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:construct] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:construct] }] }

- name: { en: Dragon bane, fr: Tueuse de dragons }
  key: dragonBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:dragon] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:dragon] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:dragon] }] }

- name: { en: Fey bane, fr: Tueuse de fées }
  key: feyBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:fey] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:fey] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:fey] }] }

- name: { en: Magical beast bane, fr: Tueuse de créatures magiques }
  key: magicalBeastBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:magicalBeast] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:magicalBeast] }
        - kind: attackEffects
          effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:magicalBeast] }]

- name: { en: Monstrous humanoid bane, fr: Tueuse d’humanoïdes monstrueux }
  key: monstrousHumanoidBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:monstrousHumanoid] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:monstrousHumanoid] }
        - kind: attackEffects
          effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:monstrousHumanoid] }]

- name: { en: Ooze bane, fr: Tueuse de vases }
  key: oozeBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:ooze] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:ooze] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:ooze] }] }

- name: { en: Plant bane, fr: Tueuse de plantes }
  key: plantBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:plant] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:plant] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:plant] }] }

- name: { en: Undead bane, fr: Tueuse de morts-vivants }
  key: undeadBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:undead] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:undead] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:undead] }] }

- name: { en: Vermin bane, fr: Tueuse de vermines }
  key: verminBaneWeapon
  type: gear
  icon: deadly-strike
  tags: [magic]
  traits:
    - kind: enchantment
      on: weapon
      worth: 1
      tags: [bane]
      traits:
        - { kind: modifier, to: attack, value: 2, when: [tag:bane, foe:type:vermin] }
        - { kind: modifier, to: damage, value: 2, when: [tag:bane, foe:type:vermin] }
        - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:type:vermin] }] }

- name: { en: Light fortification, fr: Défense légère }
  key: lightFortificationArmor
  type: gear
  icon: surrounded-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 1, traits: [{ kind: fortification, percent: 25 }] }]

- name: { en: Moderate fortification, fr: Défense intermédiaire }
  key: moderateFortificationArmor
  type: gear
  icon: surrounded-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 3, traits: [{ kind: fortification, percent: 75 }] }]

- name: { en: Heavy fortification, fr: Défense lourde }
  key: heavyFortificationArmor
  type: gear
  icon: surrounded-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 5, traits: [{ kind: fortification, percent: 100 }] }]

- name: { en: Spell resistance 13, fr: Résistance à la magie 13 }
  key: spellResistance13Armor
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 2, traits: [{ kind: spellResistance, amount: 13 }] }]

- name: { en: Spell resistance 15, fr: Résistance à la magie 15 }
  key: spellResistance15Armor
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 3, traits: [{ kind: spellResistance, amount: 15 }] }]

- name: { en: Spell resistance 17, fr: Résistance à la magie 17 }
  key: spellResistance17Armor
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 4, traits: [{ kind: spellResistance, amount: 17 }] }]

- name: { en: Spell resistance 19, fr: Résistance à la magie 19 }
  key: spellResistance19Armor
  type: gear
  icon: magic-shield
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 5, traits: [{ kind: spellResistance, amount: 19 }] }]

- name: { en: Invulnerability, fr: Invulnérabilité }
  key: invulnerabilityArmor
  type: gear
  icon: armor-upgrade
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, worth: 3, traits: [{ kind: damageReduction, amount: 5, bypass: [[magic]] }] }

- name: { en: Ghost touch armor, fr: Armure spectrale }
  key: ghostTouchArmor
  type: gear
  icon: ghost
  tags: [magic]
  traits: [{ kind: enchantment, on: armor, worth: 3, tags: [ghostTouch] }]

- name: { en: Slick, fr: Graisse }
  key: slickArmor
  type: gear
  icon: oily-spiral
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 3750
      traits: [{ kind: modifier, to: skill.escapeArtist, value: 5, type: competence }]

- name: { en: Shadow, fr: Ombre }
  key: shadowArmor
  type: gear
  icon: two-shadows
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 3750
      traits: [{ kind: modifier, to: skill.hide, value: 5, type: competence }]

- name: { en: Silent moves, fr: Marche silencieuse }
  key: silentMovesArmor
  type: gear
  icon: footsteps
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 3750
      traits: [{ kind: modifier, to: skill.moveSilently, value: 5, type: competence }]

- name: { en: Acid resistance, fr: Résistance contre l’acide }
  key: acidResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 18000, traits: [{ kind: energyResistance, type: acid, amount: 10 }] }

- name: { en: Cold resistance, fr: Résistance contre le froid }
  key: coldResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 18000, traits: [{ kind: energyResistance, type: cold, amount: 10 }] }

- name: { en: Electricity resistance, fr: Résistance contre l’électricité }
  key: electricityResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 18000
      traits: [{ kind: energyResistance, type: electricity, amount: 10 }]

- name: { en: Fire resistance, fr: Résistance contre le feu }
  key: fireResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 18000, traits: [{ kind: energyResistance, type: fire, amount: 10 }] }

- name: { en: Sonic resistance, fr: Résistance contre le son }
  key: sonicResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 18000, traits: [{ kind: energyResistance, type: sonic, amount: 10 }] }

- name: { en: Improved slick, fr: Graisse supérieure }
  key: improvedSlickArmor
  type: gear
  icon: oily-spiral
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 15000
      traits: [{ kind: modifier, to: skill.escapeArtist, value: 10, type: competence }]

- name: { en: Improved shadow, fr: Ombre supérieure }
  key: improvedShadowArmor
  type: gear
  icon: two-shadows
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 15000
      traits: [{ kind: modifier, to: skill.hide, value: 10, type: competence }]

- name: { en: Improved silent moves, fr: Marche silencieuse supérieure }
  key: improvedSilentMovesArmor
  type: gear
  icon: footsteps
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 15000
      traits: [{ kind: modifier, to: skill.moveSilently, value: 10, type: competence }]

- name: { en: Improved acid resistance, fr: Résistance supérieure contre l’acide }
  key: improvedAcidResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 42000, traits: [{ kind: energyResistance, type: acid, amount: 20 }] }

- name: { en: Improved cold resistance, fr: Résistance supérieure contre le froid }
  key: improvedColdResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 42000, traits: [{ kind: energyResistance, type: cold, amount: 20 }] }

- name: { en: Improved electricity resistance, fr: Résistance supérieure contre l’électricité }
  key: improvedElectricityResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 42000
      traits: [{ kind: energyResistance, type: electricity, amount: 20 }]

- name: { en: Improved fire resistance, fr: Résistance supérieure contre le feu }
  key: improvedFireResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 42000, traits: [{ kind: energyResistance, type: fire, amount: 20 }] }

- name: { en: Improved sonic resistance, fr: Résistance supérieure contre le son }
  key: improvedSonicResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 42000, traits: [{ kind: energyResistance, type: sonic, amount: 20 }] }

- name: { en: Greater slick, fr: Graisse suprême }
  key: greaterSlickArmor
  type: gear
  icon: oily-spiral
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 33750
      traits: [{ kind: modifier, to: skill.escapeArtist, value: 15, type: competence }]

- name: { en: Greater shadow, fr: Ombre suprême }
  key: greaterShadowArmor
  type: gear
  icon: two-shadows
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 33750
      traits: [{ kind: modifier, to: skill.hide, value: 15, type: competence }]

- name: { en: Greater silent moves, fr: Marche silencieuse suprême }
  key: greaterSilentMovesArmor
  type: gear
  icon: footsteps
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 33750
      traits: [{ kind: modifier, to: skill.moveSilently, value: 15, type: competence }]

- name: { en: Greater acid resistance, fr: Résistance suprême contre l’acide }
  key: greaterAcidResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 66000, traits: [{ kind: energyResistance, type: acid, amount: 30 }] }

- name: { en: Greater cold resistance, fr: Résistance suprême contre le froid }
  key: greaterColdResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 66000, traits: [{ kind: energyResistance, type: cold, amount: 30 }] }

- name: { en: Greater electricity resistance, fr: Résistance suprême contre l’électricité }
  key: greaterElectricityResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - kind: enchantment
      on: armor
      gold: 66000
      traits: [{ kind: energyResistance, type: electricity, amount: 30 }]

- name: { en: Greater fire resistance, fr: Résistance suprême contre le feu }
  key: greaterFireResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 66000, traits: [{ kind: energyResistance, type: fire, amount: 30 }] }

- name: { en: Greater sonic resistance, fr: Résistance suprême contre le son }
  key: greaterSonicResistanceArmor
  type: gear
  icon: energy-shield
  tags: [magic]
  traits:
    - { kind: enchantment, on: armor, gold: 66000, traits: [{ kind: energyResistance, type: sonic, amount: 30 }] }
