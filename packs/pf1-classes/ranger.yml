- name: { en: Favored enemy, fr: Ennemi juré }
  key: favoredEnemyType
  type: ability
  icon: targeted
  tags: [favoredEnemy]
  notes:
    en: Taking the same enemy again raises its bonus by 2.
    fr: Reprendre le même ennemi augmente son bonus de 2.
  advancement:
    repeatable: true
    parameters:
      - id: enemy
        name: { en: Enemy, fr: Ennemi }
        terms: CreatureType
        among:
          [aberration, animal, construct, dragon, fey, magicalBeast, monstrousHumanoid, ooze, plant, undead, vermin]
    traits:
      - { kind: modifier, to: attack, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: damage, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.bluff, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.perception, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.senseMotive, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.survival, value: 2, when: [foe:type:$enemy] }

- name: { en: Favored humanoid enemy, fr: Ennemi juré humanoïde }
  type: ability
  icon: orc-head
  tags: [favoredEnemy]
  notes:
    en: Taking the same enemy again raises its bonus by 2.
    fr: Reprendre le même ennemi augmente son bonus de 2.
  advancement:
    repeatable: true
    parameters:
      - id: enemy
        name: { en: Enemy, fr: Ennemi }
        terms: Subtype
        among: [aquatic, dwarf, elf, giant, gnoll, gnome, goblinoid, halfling, human, orc, reptilian]
    traits:
      - { kind: modifier, to: attack, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - { kind: modifier, to: damage, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.bluff, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - kind: modifier
        to: skill.perception
        value: 2
        when: [foe:type:humanoid, foe:subtype:$enemy]
      - kind: modifier
        to: skill.senseMotive
        value: 2
        when: [foe:type:humanoid, foe:subtype:$enemy]
      - { kind: modifier, to: skill.survival, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }

- name: { en: Favored outsider enemy, fr: Ennemi juré extérieur }
  type: ability
  icon: imp
  tags: [favoredEnemy]
  notes:
    en: Taking the same enemy again raises its bonus by 2.
    fr: Reprendre le même ennemi augmente son bonus de 2.
  advancement:
    repeatable: true
    parameters:
      - id: enemy
        name: { en: Enemy, fr: Ennemi }
        terms: Subtype
        among: [air, chaotic, earth, evil, fire, good, lawful, native, water]
    traits:
      - { kind: modifier, to: attack, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - { kind: modifier, to: damage, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.bluff, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - kind: modifier
        to: skill.perception
        value: 2
        when: [foe:type:outsider, foe:subtype:$enemy]
      - kind: modifier
        to: skill.senseMotive
        value: 2
        when: [foe:type:outsider, foe:subtype:$enemy]
      - { kind: modifier, to: skill.survival, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }

- name: { en: Track, fr: Pistage }
  type: ability
  icon: footprint
  automated: false
  notes:
    en: Add half your level (at least 1) to Survival to follow tracks.
    fr: Ajoutez la moitié de votre niveau (au moins 1) à la Survie pour suivre une piste.

- name: { en: Archery style, fr: Style du combat à distance }
  type: ability
  icon: bow-arrow
  tags: [combatStyle]
  notes: { en: Switch its feats off in heavy armour., fr: Désactivez ses dons en armure lourde. }
  advancement:
    steps:
      - id: earlyFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 2
        free: true
        pick: { type: feat, keys: [farShot, pointBlankShot, preciseShot, rapidShot] }
      - id: middleFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 6
        free: true
        pick:
          type: feat
          keys: [farShot, pointBlankShot, preciseShot, rapidShot, improvedPreciseShot, manyshot]
      - id: lateFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: [10, 14, 18]
        free: true
        pick:
          type: feat
          keys:
            [
              farShot,
              pointBlankShot,
              preciseShot,
              rapidShot,
              improvedPreciseShot,
              manyshot,
              pinpointTargeting,
              shotOnTheRun,
            ]

- name: { en: Two-weapon style, fr: Style du combat à deux armes }
  type: ability
  icon: crossed-sabres
  tags: [combatStyle]
  notes: { en: Switch its feats off in heavy armour., fr: Désactivez ses dons en armure lourde. }
  advancement:
    steps:
      - id: earlyFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 2
        free: true
        pick: { type: feat, keys: [doubleSlice, improvedShieldBash, quickDraw, twoWeaponFighting] }
      - id: middleFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 6
        free: true
        pick:
          type: feat
          keys:
            [doubleSlice, improvedShieldBash, quickDraw, twoWeaponFighting, improvedTwoWeaponFighting, twoWeaponDefense]
      - id: lateFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: [10, 14, 18]
        free: true
        pick:
          type: feat
          keys:
            [
              doubleSlice,
              improvedShieldBash,
              quickDraw,
              twoWeaponFighting,
              improvedTwoWeaponFighting,
              twoWeaponDefense,
              greaterTwoWeaponFighting,
              twoWeaponRend,
            ]

- name: { en: Favored terrain (cold), fr: Environnement de prédilection (froid) }
  type: ability
  icon: snowflake-1
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (desert), fr: Environnement de prédilection (désert) }
  type: ability
  icon: desert
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (forest), fr: Environnement de prédilection (forêt) }
  type: ability
  icon: forest
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (jungle), fr: Environnement de prédilection (jungle) }
  type: ability
  icon: palm-tree
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (mountain), fr: Environnement de prédilection (montagne) }
  type: ability
  icon: mountains
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (plains), fr: Environnement de prédilection (plaine) }
  type: ability
  icon: grass
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (planes), fr: Environnement de prédilection (autre plan) }
  type: ability
  icon: magic-portal
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (swamp), fr: Environnement de prédilection (marais) }
  type: ability
  icon: swamp
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (underground), fr: Environnement de prédilection (souterrain) }
  type: ability
  icon: cave-entrance
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (urban), fr: Environnement de prédilection (ville) }
  type: ability
  icon: village
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Favored terrain (water), fr: Environnement de prédilection (eau) }
  type: ability
  icon: waves
  tags: [favoredTerrain]
  notes: { en: Switch it on while you are there., fr: Activez-le quand vous y êtes. }
  traits:
    - { kind: modifier, to: initiative, value: 2, when: [running] }
    - { kind: modifier, to: skill.knowledgeGeography, value: 2, when: [running] }
    - { kind: modifier, to: skill.perception, value: 2, when: [running] }
    - { kind: modifier, to: skill.stealth, value: 2, when: [running] }
    - { kind: modifier, to: skill.survival, value: 2, when: [running] }
  actions: [{ nature: ex, activation: free, range: { type: personal }, effects: [{ kind: buff, traits: [] }] }]
  advancement: { repeatable: true }

- name: { en: Hunting companions, fr: Compagnons de chasse }
  type: ability
  icon: three-friends
  automated: false
  notes:
    en: Enter half your favored enemy bonus. It counts against the one foe that you name.
    fr: Saisissez la moitié de votre bonus d’ennemi juré. Il vaut contre le seul ennemi que vous désignez.
  actions:
    - nature: ex
      activation: move
      range: { type: fixed, feet: 30 }
      inputs: [{ id: bonus, name: { en: Bonus, fr: Bonus }, initial: 1, max: 5 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "@input.bonus" }
            - { kind: modifier, to: damage, value: "@input.bonus" }
          duration: max(1,@wis) rounds

- name: { en: Evasion (ranger), fr: Esquive totale (rôdeur) }
  key: rangersEvasion
  type: ability
  icon: dodge
  traits:
    - { kind: quality, id: evasion, when: ["!self:armor:heavy"] }
    - { kind: quality, id: improvedEvasion, when: ["@classLevel>=16", "!self:armor:heavy"] }

- name: { en: Swift tracker, fr: Pistage accéléré }
  type: ability
  icon: footsteps
  automated: false
  notes:
    en: You track at full speed with no penalty, and at double speed at −10.
    fr: Vous pistez à vitesse normale sans malus, et à vitesse double à −10.

- name: { en: Camouflage, fr: Camouflage }
  type: ability
  icon: hidden
  automated: false
  notes:
    en: You can hide in the wild with no cover or concealment.
    fr: Vous pouvez vous cacher dans la nature sans abri ni camouflage.

- name: { en: Hide in plain sight, fr: Discrétion totale }
  type: ability
  icon: invisible
  automated: false
  notes:
    en: You can hide in the wild even while watched.
    fr: Vous pouvez vous cacher dans la nature même observé.

- name: { en: Quarry, fr: Proie }
  type: ability
  icon: target-prize
  notes: { en: It must be a favored enemy., fr: Ce doit être un ennemi juré. }
  traits:
    - kind: modifier
      to: attack
      value: 2+2*min(1,floor(@classLevel/19))
      type: insight
      when: [quarry]
    - { kind: sureCritical, when: [quarry] }
  actions:
    - nature: ex
      when: ["@classLevel<=18"]
      maxTargets: 1
      effects: [{ kind: mark, as: quarry, single: true }]
    - id: improved
      name: { en: Improved quarry, fr: Proie supérieure }
      nature: ex
      when: ["@classLevel>=19"]
      activation: free
      maxTargets: 1
      effects: [{ kind: mark, as: quarry, single: true }]

- name: { en: Master hunter, fr: Maître chasseur }
  type: ability
  icon: hunting-horn
  notes:
    en: For a single attack, once a day against each favored enemy.
    fr: Pour une attaque unique, une fois par jour contre chaque ennemi juré.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      usesPerDay: 5
      effects:
        - kind: nextAttack
          effects: [{ kind: save, type: fort, dc: 10+floor(@classLevel/2)+@wis, effects: [{ kind: death }] }]
