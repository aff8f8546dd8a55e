- name: A swarm shrugs off weapons and single targets, fears areas, and breaks up at 0
  rules: [35-TYPE-4, 35-SWARM]
  creatures:
    hero:
      features:
        - name: Magic
          type: ability
          actions:
            - { nature: sp, maxTargets: 1, effects: [{ kind: damage, amount: 10, type: force }] }
            - { id: blast, nature: sp, area: { shape: burst, feet: 20 }, effects: [{ kind: damage, amount: 10, type: fire }] }
    rats: { hp: 30, size: tiny, subtypes: swarm, at: [5, 0] }
    bees: { size: diminutive, subtypes: swarm, at: [0, 5] }
  steps:
    - { do: use, by: hero, on: [rats, bees], action: { effects: [{ damage: 10, type: slashing }] }, expect: { rats.hp: 25, bees.hp: 50 } }
    - { do: use, by: hero, on: [rats, bees], action: { effects: [{ damage: 10, type: bludgeoning }] }, expect: { rats.hp: 15, bees.hp: 50 } }
    - { do: act, by: hero, on: rats, feature: magic, expect: { rats.hp: 15 } }
    - { do: act, by: hero, on: rats, feature: trip, dice: { rats.attack: 20 }, expect: { rats.is.prone: false } }
    - { do: act, by: hero, on: rats, feature: grapple, dice: { rats.attack: 20 }, expect: { rats.is.grappling: false } }
    - { do: act, by: hero, on: rats, feature: bullRush, expect: { refused: false } }
    - { do: act, by: hero, on: [rats, bees], feature: magic, action: blast, expect: { rats.is.dead: true, bees.hp: 35 } }

- name: Angels and archons have their kind's defences
  rules: [35-TYPE-3]
  creatures: { angel: { type: outsider, subtypes: angel }, archon: { type: outsider, subtypes: archon } }
  steps:
    - { do: apply, on: [angel, archon], effects: [{ damage: 12, type: acid }], expect: { angel.hp: 50, archon.hp: 38 } }
    - { do: apply, on: [angel, archon], effects: [{ damage: 12, type: electricity }], expect: { angel.hp: 48, archon.hp: 38 } }
    - { do: apply, on: [angel, archon], effects: [{ condition: petrified }], expect: { angel.is.petrified: false, archon.is.petrified: false } }
    - do: apply
      on: [angel, archon]
      effects: [{ poison: { name: Venom, dc: 14, initial: [{ abilityDamage: 2, ability: str }] } }]
      dice: { angel.save: 10, archon.save: 9 }
      expect: { angel.str: 10, archon.str: 8 }

- name: Constructs ignore necromancy, and oozes illusions
  rules: [35-TYPE-1, 35-TYPE-3]
  creatures:
    mage:
      features:
        - name: Magic
          type: ability
          actions:
            - { nature: sp, school: necromancy, effects: [{ kind: damage, amount: 5, type: untyped }] }
            - { id: shade, nature: sp, school: illusion, effects: [{ kind: damage, amount: 3, type: untyped }] }
    golem: { type: construct }
    slime: { type: ooze }
  steps:
    - { do: act, by: mage, on: [golem, slime], feature: magic, expect: { golem.hp: 50, slime.hp: 45 } }
    - { do: act, by: mage, on: [golem, slime], feature: magic, action: shade, expect: { golem.hp: 47, slime.hp: 45 } }
