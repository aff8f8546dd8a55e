- name: { en: Smite evil, fr: Châtiment du Mal }
  type: ability
  icon: sword-brandish
  notes:
    en: Declare it before the attack. It is wasted on a foe who is not evil.
    fr: À déclarer avant l’attaque. Il est perdu sur un adversaire qui n’est pas mauvais.
  traits: [{ kind: resource, id: smite, max: 1+floor(@classLevel/5) }]
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: smite }
        - kind: nextAttack
          on: [melee]
          traits:
            - { kind: modifier, to: attack, value: "max(0,@cha)", when: [foe:alignment:evil] }
            - { kind: modifier, to: damage, value: "@classLevel", when: [foe:alignment:evil] }

- name: { en: Lay on hands, fr: Imposition des mains }
  type: ability
  icon: glowing-hands
  traits: [{ kind: resource, id: layOnHands, max: "@classLevel*max(0,@cha)" }]
  actions:
    - nature: su
      range: { type: reach }
      maxTargets: 1
      inputs:
        - id: points
          name: { en: Hit points, fr: Points de vie }
          initial: 1
          max: "@classLevel*max(0,@cha)"
      affects: ["!foe:type:undead"]
      effects:
        - { kind: spend, resource: layOnHands, amount: "@input.points" }
        - { kind: heal, amount: "@input.points" }
    - id: harm
      name: { en: Lay on hands (harm undead), fr: Imposition des mains (blesser un mort-vivant) }
      nature: su
      descriptors: [positive]
      range: { type: reach }
      attack: { touch: true }
      inputs:
        - id: points
          name: { en: Hit points, fr: Points de vie }
          initial: 1
          max: "@classLevel*max(0,@cha)"
      affects: [foe:type:undead]
      effects:
        - { kind: spend, resource: layOnHands, amount: "@input.points" }
        - { kind: damage, amount: "@input.points", type: untyped }

- name: { en: Aura of courage, fr: Aura de bravoure }
  type: ability
  icon: aura
  traits:
    - kind: aura
      feet: 10
      affects: allies
      traits: [{ kind: modifier, to: save, value: 4, type: morale, when: [descriptor:fear] }]
      when: ["!self:unconscious"]

- name: { en: Special mount, fr: Destrier }
  type: ability
  icon: horse-head
  automated: false
  notes:
    en: "Use the bond on it once it has come. Left to the GM: its Intelligence, your base saves, shared spells, its command of its kind."
    fr: "Utilisez le lien sur lui une fois venu. À la charge du MJ : son Intelligence, vos sauvegardes de base, les sorts partagés, son autorité sur ses congénères."
  actions:
    - nature: sp
      casterLevel: "@classLevel"
      activation: full
      range: { type: personal }
      usesPerDay: 1
      effects:
        - kind: summon
          creatures:
            - { key: warhorseHeavy, name: { en: Heavy warhorse, fr: Destrier lourd } }
            - { key: ponyWar, name: { en: Warpony, fr: Poney de guerre } }
          duration: 2*@classLevel hours
    - id: bond
      name: { en: Strengthen the bond, fr: Renforcer le lien }
      nature: ex
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - kind: modifier
              to: hp
              value: floor((2*(1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15))))*(4.5+@foe.con))
            - kind: modifier
              to: attack
              value: floor((@foe.level+2*(1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15))))*3/4)-floor(@foe.level*3/4)
            - kind: modifier
              to: save.fort
              value: floor((@foe.level+2*(1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15))))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.ref
              value: floor((@foe.level+2*(1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15))))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.will
              value: floor((@foe.level+2*(1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15))))/3)-floor(@foe.level/3)
            - kind: modifier
              to: ac
              value: 2+2*(1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15)))
              type: naturalEnhancement
            - kind: modifier
              to: str
              value: (1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/15)))
            - { kind: modifier, to: speed.land, value: "10*min(1,floor(@classLevel/8))" }
            - { kind: quality, id: improvedEvasion }
        - kind: buff
          when: ["@classLevel>=15"]
          traits: [{ kind: spellResistance, amount: "@classLevel+5" }]
