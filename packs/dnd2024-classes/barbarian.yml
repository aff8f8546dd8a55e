- name: { en: Rage, fr: Rage }
  type: ability
  icon: enrage
  traits:
    - kind: resource
      id: rage
      max: 2+min(1,floor(@classLevel/3))+min(1,floor(@classLevel/6))+min(1,floor(@classLevel/12))+min(1,floor(@classLevel/17))
      shortRest: 1
    - kind: ongoing
      until: [self:armor:heavy|self:incapacitated, self:armor:heavy|self:unconscious|@classLevel<=14]
    - { kind: lapses, when: ["@classLevel<=14"] }
  actions:
    - nature: ex
      activation: bonus
      range: { type: personal }
      when: ["!self:armor:heavy", "!self:running:rage"]
      spends: [{ resource: rage, amount: 1 }]
      effects:
        - { kind: procedure, id: stopConcentrating, when: [self:concentrating] }
        - kind: buff
          traits:
            - { kind: resistance, to: [bludgeoning, piercing, slashing] }
            - kind: modifier
              to: damage
              value: (2+min(1,floor(@classLevel/9))+min(1,floor(@classLevel/16)))
              when: [ability:str]
            - { kind: advantage, to: [check.str, save.str] }
            - { kind: quality, id: noSpells }
          duration: 10 minutes
        - { kind: extraMove, share: 0.5, when: ["@classLevel>=7"] }
    - id: extend
      name: { en: Keep up the Rage, fr: Prolonger la Rage }
      nature: ex
      activation: bonus
      range: { type: personal }
      when: [running, "@classLevel<=14"]

- name: { en: Unarmored Defense, fr: Défense sans armure }
  type: ability
  icon: muscular-torso
  traits: [{ kind: acFormula, base: 10, abilities: [dex, con] }]

- name: { en: Danger Sense, fr: Sens du danger }
  type: ability
  icon: awareness
  traits: [{ kind: advantage, to: [save.dex], when: ["!self:incapacitated"] }]

- name: { en: Reckless Attack, fr: Témérité }
  type: ability
  icon: axe-swing
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          until: userTurnStart
          traits: [{ kind: advantage, to: [attack], when: [ability:str] }, { kind: advantage, to: [attacked] }]

- name: { en: Primal Knowledge, fr: Savoir primal }
  type: ability
  icon: wolf-head
  traits:
    - { kind: modifier, to: skill.acrobatics, value: "max(0,@str-@dex)", when: [self:running:rage] }
    - { kind: modifier, to: skill.stealth, value: "max(0,@str-@dex)", when: [self:running:rage] }
    - { kind: advantage, to: [skill.acrobatics, skill.stealth], when: [self:running:rage] }
    - { kind: modifier, to: skill.intimidation, value: "max(0,@str-@cha)", when: [self:running:rage] }
    - { kind: advantage, to: [skill.intimidation], when: [self:running:rage] }
    - { kind: modifier, to: skill.perception, value: "max(0,@str-@wis)", when: [self:running:rage] }
    - { kind: modifier, to: skill.survival, value: "max(0,@str-@wis)", when: [self:running:rage] }
    - { kind: advantage, to: [skill.perception, skill.survival], when: [self:running:rage] }
  advancement:
    steps:
      - id: skill
        name: { en: Skills, fr: Compétences }
        count: 1
        choose:
          terms: Skill
          among: [animalHandling, athletics, intimidation, nature, perception, survival]
        traits: [{ kind: proficiency, to: [skill.$skill] }]

- name: { en: Extra Attack, fr: Attaque supplémentaire }
  type: ability
  icon: crossed-swords
  traits: [{ kind: extraAttack, count: 2 }]

- name: { en: Fast Movement, fr: Déplacement rapide }
  type: ability
  icon: sprint
  traits: [{ kind: modifier, to: speed, value: 10, when: ["!self:armor:heavy"] }]

- name: { en: Feral Instinct, fr: Instinct sauvage }
  type: ability
  icon: beast-eye
  traits: [{ kind: advantage, to: [initiative] }]

- name: { en: Brutal Strike, fr: Coup brutal }
  type: ability
  icon: hammer-drop
  automated: false
  notes:
    en: Declare it before one attack of your turn that has no Disadvantage. From level 17 the GM adds a second effect.
    fr: À déclarer avant une attaque de votre tour sans Désavantage. Dès le niveau 17, le MJ ajoute un second effet.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      when: [self:running:recklessAttack]
      variants:
        - id: forceful
          name: { en: Forceful Blow, fr: Coup puissant }
          effects:
            - kind: nextAttack
              on: [ability:str]
              traits: [{ kind: cancelsAdvantage, on: attack }]
              effects:
                - { kind: damage, amount: "(1+min(1,floor(@classLevel/17)))d10", type: weapon }
                - { kind: push, feet: 15 }
        - id: hamstring
          name: { en: Hamstring Blow, fr: Coup aux jarrets }
          effects:
            - kind: nextAttack
              on: [ability:str]
              traits: [{ kind: cancelsAdvantage, on: attack }]
              effects:
                - { kind: damage, amount: "(1+min(1,floor(@classLevel/17)))d10", type: weapon }
                - kind: buff
                  until: userTurnStart
                  name: { en: Hamstring Blow, fr: Coup aux jarrets }
                  traits: [{ kind: modifier, to: speed, value: -15 }]
    - id: improved
      name: { en: Improved Brutal Strike, fr: Coup brutal amélioré }
      nature: ex
      activation: free
      range: { type: personal }
      when: [self:running:recklessAttack, "@classLevel>=13"]
      variants:
        - id: staggering
          name: { en: Staggering Blow, fr: Coup déstabilisant }
          effects:
            - kind: nextAttack
              on: [ability:str]
              traits: [{ kind: cancelsAdvantage, on: attack }]
              effects:
                - { kind: damage, amount: "(1+min(1,floor(@classLevel/17)))d10", type: weapon }
                - kind: buff
                  name: { en: Staggering Blow, fr: Coup déstabilisant }
                  endsOn: [savingThrow]
                  traits: [{ kind: disadvantage, to: [save] }]
                  duration: 1 minute
                - kind: buff
                  until: userTurnStart
                  name: { en: Off balance, fr: Déséquilibré }
                  traits: [{ kind: quality, id: noOpportunities }]
        - id: sundering
          name: { en: Sundering Blow, fr: Coup fracassant }
          effects:
            - kind: nextAttack
              on: [ability:str]
              traits: [{ kind: cancelsAdvantage, on: attack }]
              effects:
                - { kind: damage, amount: "(1+min(1,floor(@classLevel/17)))d10", type: weapon }
                - kind: buff
                  until: userTurnStart
                  name: { en: Sundering Blow, fr: Coup fracassant }
                  endsOn: [attacked]
                  traits: [{ kind: modifier, to: ac, value: -5, when: ["!foeIsSource"] }]

- name: { en: Relentless Rage, fr: Rage implacable }
  type: ability
  icon: heart-beats
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: dropsToZero, aim: subject, when: [self:running:rage] }
      effects:
        - { kind: escalates, rest: short }
        - kind: save
          type: con
          dc: 10+5*@input.times
          otherwise: [{ kind: endure, hp: 2*@classLevel }]
          effects: []

- name: { en: Persistent Rage, fr: Rage persistante }
  type: ability
  icon: burning-passion
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: 1, per: long }
      trigger: { on: startsFight, aim: subject, when: [self:state:rageSpent] }
      effects: [{ kind: regain, resource: rage, amount: 6 }]

- name: { en: Indomitable Might, fr: Puissance indomptable }
  type: ability
  icon: biceps
  traits: [{ kind: adjustsRoll, to: [check.str, save.str], leastScore: str }]

- name: { en: Primal Champion, fr: Champion primitif }
  type: ability
  icon: muscle-up
  notes:
    en: Neither score can rise above 25 this way.
    fr: Aucune des deux valeurs ne peut dépasser 25 ainsi.
  traits: [{ kind: modifier, to: str, value: 4 }, { kind: modifier, to: con, value: 4 }]

- name: { en: Path of the Berserker, fr: Voie du Berserker }
  type: ability
  icon: battle-axe
  tags: [barbarianSubclass]
  advancement:
    steps:
      - { id: level3, at: 3, grant: [ability.frenzy] }
      - { id: level6, at: 6, grant: [ability.mindlessRage] }
      - { id: level10, at: 10, grant: [ability.retaliation] }
      - { id: level14, at: 14, grant: [ability.intimidatingPresence] }

- name: { en: Frenzy, fr: Frénésie }
  type: ability
  icon: screaming
  traits:
    - kind: attackEffects
      effects:
        - kind: damage
          amount: (2+min(1,floor(@classLevel/9))+min(1,floor(@classLevel/16)))d6
          type: untyped
      oncePerTurn: true
      when: [self:running:rage, self:running:recklessAttack, ability:str]

- name: { en: Mindless Rage, fr: Rage aveugle }
  type: ability
  icon: brain
  traits:
    - { kind: immunity, to: [charmed, frightened], when: [self:running:rage] }
    - kind: rider
      anyAction: true
      group: charmed
      effects: [{ kind: end, names: [charmed] }]
      when: [feature:rage, self:charmed]
    - kind: rider
      anyAction: true
      group: frightened
      effects: [{ kind: end, names: [frightened] }]
      when: [feature:rage, self:frightened]

- name: { en: Retaliation, fr: Représailles }
  type: ability
  icon: sword-clash
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger: { on: isDamaged, when: [withinFive] }
      effects: [{ kind: volley, weapons: [martial, simple], count: 1 }]

- name: { en: Intimidating Presence, fr: Présence intimidante }
  type: ability
  icon: terror
  actions:
    - nature: ex
      activation: bonus
      range: { type: personal }
      uses: { max: 1, per: long }
      area: { shape: emanation, feet: 30, affects: enemies }
      save: { type: wis, dc: 8+@prof+@str }
      effects: [{ kind: condition, id: frightened, duration: 1 minute, repeatSave: true }]
    - id: again
      name: { en: Intimidating Presence (for a Rage), fr: Présence intimidante (contre une Rage) }
      nature: ex
      activation: bonus
      range: { type: personal }
      spends: [{ resource: rage, amount: 1 }]
      area: { shape: emanation, feet: 30, affects: enemies }
      save: { type: wis, dc: 8+@prof+@str }
      effects: [{ kind: condition, id: frightened, duration: 1 minute, repeatSave: true }]
