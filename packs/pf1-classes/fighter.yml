- name: { en: Bravery, fr: Courage }
  type: ability
  icon: lion
  traits: [{ kind: modifier, to: save.will, value: floor((@classLevel+2)/4), when: [descriptor:fear] }]

- name: { en: Armor training, fr: Entraînement aux armures }
  type: ability
  icon: breastplate
  traits:
    - { kind: modifier, to: maxDex, value: "min(4,floor((@classLevel+1)/4))" }
    - { kind: modifier, to: armorCheck, value: "min(4,floor((@classLevel+1)/4))" }
    - { kind: quality, id: steadySpeed, when: ["!self:armor:heavy|@classLevel>=7"] }

- name: { en: Weapon training, fr: Entraînement aux armes }
  type: ability
  icon: sword-array
  traits:
    - kind: weaponGroup
      tag: axes
      weapons: [battleaxe, dwarvenWaraxe, greataxe, handaxe, heavyPick, lightPick, orcDoubleAxe, throwingAxe]
    - kind: weaponGroup
      tag: heavyBlades
      weapons: [bastardSword, elvenCurveBlade, falchion, greatsword, longsword, scimitar, scythe, twoBladedSword]
    - kind: weaponGroup
      tag: lightBlades
      weapons: [dagger, kama, kukri, rapier, sickle, starknife, shortSword]
    - { kind: weaponGroup, tag: bows, weapons: [bow] }
    - kind: weaponGroup
      tag: close
      weapons: [gauntlet, punchingDagger, sap, spikedGauntlet, unarmed, heavyShield, lightShield, spikedArmor]
    - { kind: weaponGroup, tag: crossbows, weapons: [crossbow] }
    - kind: weaponGroup
      tag: doubleWeapons
      weapons: [direFlail, dwarvenUrgrosh, gnomeHookedHammer, orcDoubleAxe, quarterstaff, twoBladedSword]
    - kind: weaponGroup
      tag: flails
      weapons: [direFlail, flail, heavyFlail, morningstar, nunchaku, spikedChain, whip]
    - kind: weaponGroup
      tag: hammers
      weapons: [club, greatclub, heavyMace, lightHammer, lightMace, warhammer]
    - kind: weaponGroup
      tag: monk
      weapons: [kama, nunchaku, quarterstaff, sai, shuriken, siangham, unarmed]
    - { kind: weaponGroup, tag: naturalWeapons, weapons: [natural, unarmed] }
    - { kind: weaponGroup, tag: poleArms, weapons: [glaive, guisarme, halberd, ranseur] }
    - { kind: weaponGroup, tag: spears, weapons: [javelin, lance, longspear, shortspear, spear, trident] }
    - kind: weaponGroup
      tag: thrownWeapons
      weapons:
        [
          blowgun,
          bolas,
          club,
          dagger,
          dart,
          halflingSlingStaff,
          javelin,
          lightHammer,
          net,
          shortspear,
          shuriken,
          sling,
          spear,
          starknife,
          throwingAxe,
          trident,
        ]
  advancement:
    steps:
      - id: firstGroup
        name: { en: Weapon group, fr: Groupe d’armes }
        at: 5
        choose:
          terms: Tag
          among:
            [
              axes,
              heavyBlades,
              lightBlades,
              bows,
              close,
              crossbows,
              doubleWeapons,
              flails,
              hammers,
              monk,
              naturalWeapons,
              poleArms,
              spears,
              thrownWeapons,
            ]
        traits:
          - kind: modifier
            to: attack
            value: floor((@classLevel-1)/4)
            type: training
            when: [tag:$firstGroup]
          - kind: modifier
            to: damage
            value: floor((@classLevel-1)/4)
            type: training
            when: [tag:$firstGroup]
      - id: secondGroup
        name: { en: Weapon group, fr: Groupe d’armes }
        at: 9
        choose:
          terms: Tag
          among:
            [
              axes,
              heavyBlades,
              lightBlades,
              bows,
              close,
              crossbows,
              doubleWeapons,
              flails,
              hammers,
              monk,
              naturalWeapons,
              poleArms,
              spears,
              thrownWeapons,
            ]
        traits:
          - kind: modifier
            to: attack
            value: floor((@classLevel-5)/4)
            type: training
            when: [tag:$secondGroup]
          - kind: modifier
            to: damage
            value: floor((@classLevel-5)/4)
            type: training
            when: [tag:$secondGroup]
      - id: thirdGroup
        name: { en: Weapon group, fr: Groupe d’armes }
        at: 13
        choose:
          terms: Tag
          among:
            [
              axes,
              heavyBlades,
              lightBlades,
              bows,
              close,
              crossbows,
              doubleWeapons,
              flails,
              hammers,
              monk,
              naturalWeapons,
              poleArms,
              spears,
              thrownWeapons,
            ]
        traits:
          - kind: modifier
            to: attack
            value: floor((@classLevel-9)/4)
            type: training
            when: [tag:$thirdGroup]
          - kind: modifier
            to: damage
            value: floor((@classLevel-9)/4)
            type: training
            when: [tag:$thirdGroup]
      - id: fourthGroup
        name: { en: Weapon group, fr: Groupe d’armes }
        at: 17
        choose:
          terms: Tag
          among:
            [
              axes,
              heavyBlades,
              lightBlades,
              bows,
              close,
              crossbows,
              doubleWeapons,
              flails,
              hammers,
              monk,
              naturalWeapons,
              poleArms,
              spears,
              thrownWeapons,
            ]
        traits:
          - kind: modifier
            to: attack
            value: floor((@classLevel-13)/4)
            type: training
            when: [tag:$fourthGroup]
          - kind: modifier
            to: damage
            value: floor((@classLevel-13)/4)
            type: training
            when: [tag:$fourthGroup]

- name: { en: Armor mastery, fr: Maîtrise des armures }
  type: ability
  icon: layered-armor
  traits:
    - kind: damageReduction
      amount: 5
      when: [self:armor:light|self:armor:medium|self:armor:heavy|self:armor:shield]

- name: { en: Weapon mastery, fr: Maîtrise d’une arme }
  type: ability
  icon: sword-brandish
  notes: { en: You cannot be disarmed of it., fr: Vous ne pouvez pas en être désarmé. }
  advancement:
    parameters: [{ id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic] } }]
    traits: [{ kind: sureCritical, multiplier: 1, when: [feature:$weapon] }]
