- name: { en: Lay On Hands, fr: Imposition des mains }
  type: ability
  icon: glowing-hands
  traits: [{ kind: resource, id: layOnHands, max: 5*@classLevel }]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      inputs: [{ id: points, name: { en: Hit Points, fr: Points de vie }, initial: 5, max: 5*@classLevel }]
      spends: [{ resource: layOnHands, amount: "@input.points" }]
      effects: [{ kind: heal, amount: "@input.points" }]
    - id: poison
      name: { en: Lay On Hands (poison), fr: Imposition des mains (poison) }
      nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      spends: [{ resource: layOnHands, amount: 5 }]
      effects: [{ kind: end, names: [poisoned] }]
    - id: restore
      name: { en: Restoring Touch, fr: Toucher réparateur }
      nature: su
      activation: free
      range: { type: reach }
      when: ["@classLevel>=14"]
      maxTargets: 1
      spends: [{ resource: layOnHands, amount: 5 }]
      variants:
        - { id: blinded, name: { en: Blinded, fr: Aveuglé }, effects: [{ kind: end, names: [blinded] }] }
        - { id: charmed, name: { en: Charmed, fr: Charmé }, effects: [{ kind: end, names: [charmed] }] }
        - { id: deafened, name: { en: Deafened, fr: Assourdi }, effects: [{ kind: end, names: [deafened] }] }
        - id: frightened
          name: { en: Frightened, fr: Effrayé }
          effects: [{ kind: end, names: [frightened] }]
        - { id: paralyzed, name: { en: Paralyzed, fr: Paralysé }, effects: [{ kind: end, names: [paralyzed] }] }
        - { id: stunned, name: { en: Stunned, fr: Étourdi }, effects: [{ kind: end, names: [stunned] }] }

- name: { en: Paladin’s Smite, fr: Châtiment de paladin }
  type: ability
  icon: sword-brandish
  traits: [{ kind: freeCasting, spells: [divineSmite], uses: 1 }]
  advancement: { steps: [{ grant: [{ from: spell.divineSmite, prepared: 1, tags: [alwaysPrepared] }] }] }

- name: { en: Blessed Warrior, fr: Combattant béni }
  type: feat
  icon: holy-symbol
  tags: [paladinStyle]
  advancement:
    steps:
      - id: cantrips
        count: 2
        with: { classId: paladin }
        pick: { type: spell, lists: [cleric], maxLevel: 0 }

- name: { en: Divine Sense, fr: Perception divine }
  type: ability
  icon: all-seeing-eye
  automated: false
  notes:
    en: You know where Celestials, Fiends, Undead and hallowed places are within 60 ft.
    fr: Vous savez où se trouvent les Célestes, Fiélons, Morts-vivants et lieux consacrés à 18 m ou moins.
  traits: [{ kind: resource, id: oathChannel, max: "2+min(1,floor(@classLevel/11))", shortRest: 1 }]
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      spends: [{ resource: oathChannel, amount: 1 }]
      effects: [{ kind: buff, traits: [], duration: 10 minutes }]

- name: { en: Aura of Protection, fr: Aura de protection }
  type: ability
  icon: aura
  nature: su
  traits:
    - { kind: modifier, to: save, value: "max(1,@cha)", when: ["!self:incapacitated"] }
    - kind: aura
      feet: 10+20*min(1,floor(@classLevel/18))
      affects: allies
      whom: ["@class.paladin<=5"]
      traits: [{ kind: modifier, to: save, value: "max(1,@cha)" }]
      when: ["!self:incapacitated"]

- name: { en: Aura of Courage, fr: Aura de courage }
  type: ability
  icon: lion
  nature: su
  traits:
    - { kind: immunity, to: [frightened], when: ["!self:incapacitated"] }
    - kind: aura
      feet: 10+20*min(1,floor(@classLevel/18))
      affects: allies
      whom: ["@class.paladin<=9"]
      traits: [{ kind: immunity, to: [frightened] }]
      when: ["!self:incapacitated"]

- name: { en: Abjure Foes, fr: Abjuration d’ennemis }
  type: ability
  icon: hand-of-god
  automated: false
  notes:
    en: A frightened target can only move, act or take a Bonus Action each turn.
    fr: Une cible effrayée ne peut que se déplacer, agir ou prendre une action Bonus à chaque tour.
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      spends: [{ resource: oathChannel, amount: 1 }]
      maxTargets: max(1,@cha)
      save: { type: wis }
      effects: [{ kind: condition, id: frightened, duration: 1 minute, endsOn: [wound] }]

- name: { en: Radiant Strikes, fr: Frappes radiantes }
  type: ability
  icon: sunbeams
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: 1d8, type: radiant }]
      when: [kind:weapon, melee]

- name: { en: Oath of Devotion, fr: Serment de Dévotion }
  type: ability
  icon: winged-shield
  tags: [paladinSubclass]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.protectionFromEvilAndGood, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.shieldOfFaith, prepared: 1, tags: [alwaysPrepared] }
      - id: spells5
        at: 5
        grant:
          - { from: spell.aid, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.zoneOfTruth, prepared: 1, tags: [alwaysPrepared] }
      - id: spells9
        at: 9
        grant:
          - { from: spell.beaconOfHope, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.dispelMagic, prepared: 1, tags: [alwaysPrepared] }
      - id: spells13
        at: 13
        grant:
          - { from: spell.freedomOfMovement, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.guardianOfFaith, prepared: 1, tags: [alwaysPrepared] }
      - id: spells17
        at: 17
        grant:
          - { from: spell.commune, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.flameStrike, prepared: 1, tags: [alwaysPrepared] }
      - { id: level3, at: 3, grant: [ability.sacredWeapon] }
      - { id: level7, at: 7, grant: [ability.auraOfDevotion] }
      - { id: level15, at: 15, grant: [ability.smiteOfProtection] }
      - { id: level20, at: 20, grant: [ability.holyNimbus] }

- name: { en: Sacred Weapon, fr: Arme sacrée }
  type: ability
  icon: shining-sword
  notes: { en: For one Melee weapon., fr: Pour une arme de corps à corps. }
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      spends: [{ resource: oathChannel, amount: 1 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(1,@cha)", when: [kind:weapon, melee, "!tag:unarmed"] }
            - kind: damageAs
              from: [bludgeoning, piercing, slashing]
              to: [radiant]
              when: [kind:weapon, melee, "!tag:unarmed"]
            - { kind: light, bright: 20, dim: 40 }
          duration: 10 minutes

- name: { en: Aura of Devotion, fr: Aura de dévotion }
  type: ability
  icon: angel-outfit
  nature: su
  traits:
    - { kind: immunity, to: [charmed], when: ["!self:incapacitated"] }
    - kind: aura
      feet: 10+20*min(1,floor(@classLevel/18))
      affects: allies
      whom: ["@class.paladin<=6"]
      traits: [{ kind: immunity, to: [charmed] }]
      when: ["!self:incapacitated"]

- name: { en: Smite of Protection, fr: Châtiment de protection }
  type: ability
  icon: shield-echoes
  traits:
    - kind: rider
      anyAction: true
      effects:
        - kind: buff
          until: userTurnStart
          name: { en: Smite of Protection, fr: Châtiment de protection }
          onSelf: true
          traits:
            - kind: aura
              feet: 10+20*min(1,floor(@classLevel/18))
              affects: allies
              conditions: [halfCover]
      when: [feature:divineSmite]

- name: { en: Holy Nimbus, fr: Nimbe sacré }
  type: ability
  icon: sun
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: enemies
          trigger: turn
          duration: 10 minutes
          effects: [{ kind: damage, amount: "@cha+@prof", type: radiant }]
        - kind: buff
          name: { en: Holy Ward, fr: Protection sacrée }
          traits:
            - { kind: advantage, to: [save], when: [foe:type:fiend|foe:type:undead] }
            - { kind: light, bright: 30, dim: 30 }
          duration: 10 minutes
    - id: again
      name: { en: Holy Nimbus (for a slot), fr: Nimbe sacré (contre un emplacement) }
      nature: su
      activation: bonus
      range: { type: personal }
      effects:
        - { kind: spendSlot, level: 5 }
        - kind: zone
          follows: true
          feet: 30
          affects: enemies
          trigger: turn
          duration: 10 minutes
          effects: [{ kind: damage, amount: "@cha+@prof", type: radiant }]
        - kind: buff
          name: { en: Holy Ward, fr: Protection sacrée }
          traits:
            - { kind: advantage, to: [save], when: [foe:type:fiend|foe:type:undead] }
            - { kind: light, bright: 30, dim: 30 }
          duration: 10 minutes
