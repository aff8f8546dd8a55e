- name: { en: Second Wind, fr: Second souffle }
  type: ability
  icon: heart-plus
  notes:
    en: From level 5 you can also move half your Speed, provoking nothing.
    fr: Dès le niveau 5, vous pouvez aussi parcourir la moitié de votre Vitesse sans provoquer d’attaque.
  traits:
    - kind: resource
      id: secondWind
      max: 2+min(1,floor(@classLevel/4))+min(1,floor(@classLevel/10))
      shortRest: 1
  actions:
    - nature: ex
      activation: bonus
      range: { type: personal }
      spends: [{ resource: secondWind, amount: 1 }]
      effects: [{ kind: heal, amount: 1d10+@classLevel }]

- name: { en: Action Surge, fr: Fougue }
  type: ability
  icon: sprint
  notes: { en: The extra action cannot be Magic., fr: L’action en plus ne peut pas être Magie. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      when: ["!self:running:actionSurge"]
      uses: { max: "1+min(1,floor(@classLevel/17))", per: short }
      effects: [{ kind: buff, until: thisTurn, traits: [{ kind: modifier, to: actions, value: 1 }] }]

- name: { en: Tactical Mind, fr: Sens tactique }
  type: ability
  icon: brain
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: secondWind, amount: 1 }]
      trigger: { on: failsCheck, aim: subject }
      effects: [{ kind: addToRoll, amount: 1d10 }, { kind: refundOnFailure }]

- name: { en: Extra Attacks, fr: Attaques supplémentaires }
  key: fightersAttacks
  type: ability
  icon: crossed-swords
  traits: [{ kind: extraAttack, count: "2+min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20))" }]

- name: { en: Indomitable, fr: Inflexible }
  type: ability
  icon: shield-reflect
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: "1+min(1,floor(@classLevel/13))+min(1,floor(@classLevel/17))", per: long }
      trigger: { on: failsSave, aim: subject }
      effects: [{ kind: reroll }, { kind: addToRoll, amount: "@classLevel" }]

- name: { en: Tactical Master, fr: Botte tactique }
  type: ability
  icon: sword-spin
  automated: false
  notes:
    en: "A mastered weapon’s property can give way to Push, Sap or Slow for one attack: use the action after the hit, and undo the weapon’s own."
    fr: "La botte d’une arme maîtrisée peut céder la place à Poussée, Sape ou Ralentissement pour une attaque : utilisez l’action après le coup, et annulez celle de l’arme."
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      maxTargets: 1
      variants:
        - { id: push, name: { en: Push, fr: Poussée }, effects: [{ kind: push, feet: 10, when: ["@foe.size<=1"] }] }
        - id: sap
          name: { en: Sap, fr: Sape }
          effects:
            - kind: buff
              until: userTurnStart
              endsOn: [attackRoll]
              traits: [{ kind: disadvantage, to: [attack] }]
        - id: slow
          name: { en: Slow, fr: Ralentissement }
          effects: [{ kind: buff, until: userTurnStart, traits: [{ kind: modifier, to: speed, value: -10 }] }]

- name: { en: Studied Attacks, fr: Attaques avisées }
  type: ability
  icon: eye-target
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: misses }
      effects:
        - kind: buff
          until: userTurnEnd
          endsOn: [attacked]
          traits: [{ kind: advantage, to: [attacked], when: [foeIsSource] }]

- name: { en: Champion, fr: Champion }
  type: ability
  icon: laurel-crown
  tags: [fighterSubclass]
  advancement:
    steps:
      - { id: level3, at: 3, grant: [ability.improvedCritical, ability.remarkableAthlete] }
      - { id: level10, at: 10, grant: [ability.heroicWarrior] }
      - { id: level18, at: 18, grant: [ability.survivor] }
      - id: style
        name: { en: Fighting Style, fr: Style de combat }
        at: 7
        free: true
        pick: { type: feat, tags: [fightingStyle] }

- name: { en: Improved Critical, fr: Critique amélioré }
  type: ability
  icon: bullseye
  traits:
    - { kind: criticalRange, from: 19, when: [kind:weapon, "@classLevel<=14"] }
    - { kind: criticalRange, from: 18, when: [kind:weapon, "@classLevel>=15"] }

- name: { en: Remarkable Athlete, fr: Athlète accompli }
  type: ability
  icon: run
  notes:
    en: After a Critical Hit you can move half your Speed, provoking nothing.
    fr: Après un Coup critique, vous pouvez parcourir la moitié de votre Vitesse sans provoquer d’attaque.
  traits: [{ kind: advantage, to: [initiative, skill.athletics] }]

- name: { en: Heroic Warrior, fr: Héros du champ d’honneur }
  type: ability
  icon: star-medal
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: startsTurn, aim: subject, when: ["!self:inspired"] }
      effects: [{ kind: inspire }]

- name: { en: Survivor, fr: Survivant }
  type: ability
  icon: heart-beats
  traits:
    - { kind: advantage, to: [deathSave] }
    - { kind: adjustsRoll, to: [deathSave], twentyFrom: 18 }
    - kind: recurring
      on: turnStart
      effects: [{ kind: heal, amount: 5+@con }]
      when: [self:bloodied, "@hp>=1"]
