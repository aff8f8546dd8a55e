- name: { en: Dromite (cold), fr: Dromite (froid) }
  type: race
  icon: ant
  automated: false
  notes:
    en: "The GM adds its energy resistance to any other."
    fr: "Le MJ ajoute sa résistance à toute autre."
  advancement:
    body: { size: small, type: monstrousHumanoid, subtypes: [psionic], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: wis, value: -2, type: racial }
    - { kind: modifier, to: cha, value: 2, type: racial }
    - { kind: modifier, to: powerPoints, value: 1 }
    - { kind: modifier, to: ac, value: 3, type: natural }
    - { kind: energyResistance, type: cold, amount: 5 }
    - { kind: sense, sense: scent, feet: 30 }
    - { kind: quality, id: blindFight }
    - { kind: modifier, to: skill.spot, value: 2, type: racial }
    - { kind: favoredClass, classId: wilder }
    - { kind: modifier, to: levelAdjustment, value: 1 }
  actions:
    - id: energyRay
      name: { en: Energy ray, fr: Rayon d’énergie }
      nature: psiLike
      level: 1
      casterLevel: "max(1,floor(@level/2))"
      usesPerDay: 1
      school: psychokinesis
      descriptors: [cold]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6+1+@extra, type: cold }]

- name: { en: Dromite (electricity), fr: Dromite (électricité) }
  type: race
  icon: ant
  automated: false
  notes:
    en: "The GM adds its energy resistance to any other, and +3 to its ray’s attack against metal armour."
    fr: "Le MJ ajoute sa résistance à toute autre, et +3 à l’attaque de son rayon contre une armure de métal."
  advancement:
    body: { size: small, type: monstrousHumanoid, subtypes: [psionic], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: wis, value: -2, type: racial }
    - { kind: modifier, to: cha, value: 2, type: racial }
    - { kind: modifier, to: powerPoints, value: 1 }
    - { kind: modifier, to: ac, value: 3, type: natural }
    - { kind: energyResistance, type: electricity, amount: 5 }
    - { kind: sense, sense: scent, feet: 30 }
    - { kind: quality, id: blindFight }
    - { kind: modifier, to: skill.spot, value: 2, type: racial }
    - { kind: favoredClass, classId: wilder }
    - { kind: modifier, to: levelAdjustment, value: 1 }
  actions:
    - id: energyRay
      name: { en: Energy ray, fr: Rayon d’énergie }
      nature: psiLike
      level: 1
      casterLevel: "max(1,floor(@level/2))"
      usesPerDay: 1
      school: psychokinesis
      descriptors: [electricity]
      range: { type: close }
      resistible: true
      resistanceBonus: 2
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6, type: electricity }]

- name: { en: Dromite (fire), fr: Dromite (feu) }
  type: race
  icon: ant
  automated: false
  notes:
    en: "The GM adds its energy resistance to any other."
    fr: "Le MJ ajoute sa résistance à toute autre."
  advancement:
    body: { size: small, type: monstrousHumanoid, subtypes: [psionic], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: wis, value: -2, type: racial }
    - { kind: modifier, to: cha, value: 2, type: racial }
    - { kind: modifier, to: powerPoints, value: 1 }
    - { kind: modifier, to: ac, value: 3, type: natural }
    - { kind: energyResistance, type: fire, amount: 5 }
    - { kind: sense, sense: scent, feet: 30 }
    - { kind: quality, id: blindFight }
    - { kind: modifier, to: skill.spot, value: 2, type: racial }
    - { kind: favoredClass, classId: wilder }
    - { kind: modifier, to: levelAdjustment, value: 1 }
  actions:
    - id: energyRay
      name: { en: Energy ray, fr: Rayon d’énergie }
      nature: psiLike
      level: 1
      casterLevel: "max(1,floor(@level/2))"
      usesPerDay: 1
      school: psychokinesis
      descriptors: [fire]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6+1+@extra, type: fire }]

- name: { en: Dromite (sonic), fr: Dromite (son) }
  type: race
  icon: ant
  automated: false
  notes:
    en: "The GM adds its energy resistance to any other."
    fr: "Le MJ ajoute sa résistance à toute autre."
  advancement:
    body: { size: small, type: monstrousHumanoid, subtypes: [psionic], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: wis, value: -2, type: racial }
    - { kind: modifier, to: cha, value: 2, type: racial }
    - { kind: modifier, to: powerPoints, value: 1 }
    - { kind: modifier, to: ac, value: 3, type: natural }
    - { kind: energyResistance, type: sonic, amount: 5 }
    - { kind: sense, sense: scent, feet: 30 }
    - { kind: quality, id: blindFight }
    - { kind: modifier, to: skill.spot, value: 2, type: racial }
    - { kind: favoredClass, classId: wilder }
    - { kind: modifier, to: levelAdjustment, value: 1 }
  actions:
    - id: energyRay
      name: { en: Energy ray, fr: Rayon d’énergie }
      nature: psiLike
      level: 1
      casterLevel: "max(1,floor(@level/2))"
      usesPerDay: 1
      school: psychokinesis
      descriptors: [sonic]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6-1-@extra, type: sonic }]

- name: { en: Duergar, fr: Duergar }
  type: race
  icon: dwarf-face
  automated: false
  notes:
    en: "Left to the GM: immunity to phantasms, being dazzled in daylight, and +2 to Search, Appraise and Craft for stonework (the last two for metal too)."
    fr: "À la charge du MJ : l’immunité aux fantasmes, l’éblouissement au grand jour, et +2 en Fouille, Estimation et Artisanat pour la pierre (et le métal pour les deux derniers)."
  advancement:
    body: { subtypes: [dwarf, psionic], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: con, value: 2, type: racial }
    - { kind: modifier, to: cha, value: -4, type: racial }
    - { kind: modifier, to: powerPoints, value: 3 }
    - { kind: sense, sense: darkvision, feet: 120 }
    - { kind: quality, id: steadySpeed }
    - { kind: immunity, to: [paralysis, poison] }
    - { kind: modifier, to: save, value: 2, type: racial, when: ["kind:spell|kind:sp"] }
    - { kind: modifier, to: stability, value: 4, type: racial }
    - { kind: modifier, to: attack, value: 1, type: racial, when: ["foe:subtype:orc|foe:subtype:goblinoid"] }
    - { kind: modifier, to: ac, value: 4, type: dodge, when: ["foe:type:giant"] }
    - { kind: modifier, to: skill.moveSilently, value: 4, type: racial }
    - { kind: modifier, to: skill.listen, value: 1, type: racial }
    - { kind: modifier, to: skill.spot, value: 1, type: racial }
    - { kind: favoredClass, classId: fighter }
    - { kind: modifier, to: levelAdjustment, value: 1 }
  actions:
    - id: expansion
      name: { en: Expansion, fr: Expansion }
      nature: psiLike
      level: 1
      casterLevel: "max(3,@level)"
      usesPerDay: 1
      school: psychometabolism
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      augments:
        - { id: size, name: { en: Two sizes, fr: Deux tailles }, cost: 6, max: 1 }
        - id: longer
          name: { en: Lasts longer, fr: Dure plus longtemps }
          cost: 2
          max: 1
          duration: { time: "@casterLevel minutes", dismissible: true }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      effects:
        - kind: buff
          name: { en: Expansion, fr: Expansion }
          traits:
            - { kind: resize, steps: 1+@augment.size }
            - { kind: modifier, to: str, value: 2+2*@augment.size, type: size }
            - { kind: modifier, to: dex, value: "-2-2*@augment.size", type: size }
    - id: invisibility
      name: { en: Invisibility, fr: Invisibilité }
      nature: psiLike
      level: 2
      casterLevel: "max(3,@level)"
      usesPerDay: 1
      school: illusion
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: condition, id: invisible, endsOn: [attack] }]

- name: { en: Elan, fr: Élan }
  type: race
  icon: psychic-waves
  automated: false
  notes:
    en: "Use Resilience before the damage is applied, and end what is left of it afterwards."
    fr: "Utilisez Résilience avant d’appliquer les dégâts, puis retirez ce qu’il en reste."
  advancement:
    body: { type: aberration, subtypes: [psionic] }
  traits:
    - { kind: modifier, to: cha, value: -2, type: racial }
    - { kind: modifier, to: powerPoints, value: 2 }
    - { kind: favoredClass, classId: psion }
  actions:
    - id: resistance
      name: { en: Resistance, fr: Résistance }
      nature: su
      activation: immediate
      range: { type: personal }
      effects:
        - { kind: drainPoints, amount: 1 }
        - kind: buff
          duration: 1 round
          traits: [{ kind: modifier, to: save, value: 4, type: racial }]
          name: { en: Resistance, fr: Résistance }
          when: [hasPoints]
    - id: resilience
      name: { en: Resilience, fr: Résilience }
      nature: su
      activation: immediate
      range: { type: personal }
      inputs: [{ id: points, name: { en: Power points, fr: Points psi }, initial: 1 }]
      effects:
        - { kind: drainPoints, amount: "@input.points" }
        - kind: tempHp
          amount: 2*@input.points
          duration: 1 round
          name: { en: Resilience, fr: Résilience }
          when: [hasPoints]
    - id: repletion
      name: { en: Repletion, fr: Satiété }
      nature: su
      activation: standard
      range: { type: personal }
      effects:
        - { kind: drainPoints, amount: 1 }
        - { kind: buff, duration: 1 day, traits: [], name: { en: Repletion, fr: Satiété }, when: [hasPoints] }

- name: { en: Half-giant, fr: Demi-géant }
  type: race
  icon: giant
  automated: false
  notes:
    en: "The GM counts it as Large against grabs and swallowing."
    fr: "Le MJ le compte de taille G contre l’étreinte et l’engloutissement."
  advancement:
    body: { type: giant, subtypes: [psionic] }
  traits:
    - { kind: modifier, to: weaponSize, value: 1 }
    - { kind: modifier, to: str, value: 2, type: racial }
    - { kind: modifier, to: dex, value: -2, type: racial }
    - { kind: modifier, to: con, value: 2, type: racial }
    - { kind: modifier, to: powerPoints, value: 2 }
    - { kind: sense, sense: lowLight }
    - { kind: modifier, to: save, value: 2, type: racial, when: ["descriptor:fire"] }
    - { kind: modifier, to: grapple, value: 4, type: racial }
    - { kind: modifier, to: trip, value: 4, type: racial }
    - { kind: modifier, to: bullRush, value: 4, type: racial }
    - { kind: modifier, to: stability, value: 4, type: racial }
    - { kind: modifier, to: disarm, value: 4, type: racial }
    - { kind: modifier, to: sunder, value: 4, type: racial }
    - { kind: favoredClass, classId: psychicWarrior }
    - { kind: modifier, to: levelAdjustment, value: 1 }
  actions:
    - id: stomp
      name: { en: Stomp, fr: Piétinement }
      nature: psiLike
      level: 1
      casterLevel: "max(1,floor(@level/2))"
      usesPerDay: 1
      school: psychokinesis
      range: { type: fixed, feet: 20 }
      area: { shape: cone, feet: 20 }
      save: { type: ref }
      augments: [{ id: damage, name: { en: +1d4 damage, fr: +1d4 aux dégâts } }]
      effects:
        - { kind: damage, amount: (1+@extra)d4, type: untyped, nonlethal: true }
        - { kind: condition, id: prone }

- name: { en: Maenad, fr: Ménade }
  type: race
  icon: screaming
  advancement:
    body: { subtypes: [psionic] }
  traits:
    - { kind: modifier, to: powerPoints, value: 2 }
    - { kind: favoredClass, classId: wilder }
  actions:
    - id: energyRay
      name: { en: Energy ray, fr: Rayon d’énergie }
      nature: psiLike
      level: 1
      casterLevel: "max(1,floor(@level/2))"
      usesPerDay: 1
      school: psychokinesis
      descriptors: [sonic]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6-1-@extra, type: sonic }]
    - id: outburst
      name: { en: Outburst, fr: Emportement }
      nature: ex
      activation: free
      usesPerDay: 1
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Outburst, fr: Emportement }
          duration: 4 rounds
          traits:
            - { kind: modifier, to: str, value: 2 }
            - { kind: modifier, to: int, value: -2 }
            - { kind: modifier, to: wis, value: -2 }

- name: { en: Xeph, fr: Xeph }
  type: race
  icon: sprint
  advancement:
    body: { subtypes: [psionic] }
  traits:
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: dex, value: 2, type: racial }
    - { kind: modifier, to: powerPoints, value: 1 }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: modifier, to: save, value: 1, type: racial, when: ["kind:power|kind:psiLike|kind:spell|kind:sp"] }
    - { kind: favoredClass, classId: soulknife }
  actions:
    - id: burst
      name: { en: Burst, fr: Pointe de vitesse }
      nature: su
      usesPerDay: 3
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Burst, fr: Pointe de vitesse }
          duration: 3 rounds
          traits: [{ kind: modifier, to: speed.land, value: "min(30,10+10*floor((@level-1)/4))", type: competence }]
