- name: { en: Martial Arts, fr: Arts martiaux }
  type: ability
  icon: punch
  tags: [unarmed]
  traits:
    - kind: weaponDice
      dice: [1d6, 1d8, 1d10, 1d12]
      row: floor((@classLevel+1)/6)
      when: [kind:weapon, tag:unarmed|tag:simple|tag:light, melee|tag:thrown, "!self:armored", "!self:armor:shield"]
    - kind: attackAbility
      ability: dex
      when: [kind:weapon, tag:unarmed|tag:simple|tag:light, melee|tag:thrown, "!self:armored", "!self:armor:shield"]
    - kind: modifier
      to: dc
      value: max(0,@dex-@str)
      when: [feature:unarmedStrike, "!self:armored", "!self:armor:shield"]
  actions:
    - name: { en: Bonus Unarmed Strike, fr: Attaque à mains nues bonus }
      nature: weapon
      activation: bonus
      range: { type: reach }
      when: ["!self:armored", "!self:armor:shield"]
      attack: {}
      effects: [{ kind: damage, amount: 1+@mod, type: bludgeoning }]

- name: { en: Unarmored Defense (Monk), fr: Défense sans armure (Moine) }
  key: monksDefense
  type: ability
  icon: kimono
  traits: [{ kind: acFormula, base: 10, abilities: [dex, wis], noShield: true }]

- name: { en: Monk’s Focus, fr: Credo du Moine }
  type: ability
  icon: yin-yang
  traits:
    - { kind: resource, id: focus, max: "@classLevel", shortRest: "@classLevel" }
    - { kind: quickAction, actions: [dash, disengage] }
  actions:
    - id: patient
      name: { en: Patient Defense, fr: Défense patiente }
      nature: ex
      activation: bonus
      range: { type: personal }
      spends: [{ resource: focus, amount: 1 }]
      effects:
        - { kind: procedure, id: disengage }
        - { kind: procedure, id: dodge }
        - { kind: tempHp, amount: 2d(6+2*floor((@classLevel+1)/6)), when: ["@classLevel>=10"] }
    - id: step
      name: { en: Step of the Wind, fr: Pas du vent }
      nature: ex
      activation: bonus
      range: { type: personal }
      spends: [{ resource: focus, amount: 1 }]
      effects: [{ kind: procedure, id: disengage }, { kind: procedure, id: dash }]

- name: { en: Flurry of Blows, fr: Déluge de coups }
  type: ability
  icon: fulguro-punch
  tags: [unarmed]
  actions:
    - nature: weapon
      activation: bonus
      range: { type: reach }
      attack: {}
      spends: [{ resource: focus, amount: 1 }]
      shots: 2+min(1,floor(@classLevel/10))
      maxTargets: 2+min(1,floor(@classLevel/10))
      effects: [{ kind: damage, amount: 1+@mod, type: bludgeoning }]

- name: { en: Unarmored Movement, fr: Déplacement sans armure }
  type: ability
  icon: wingfoot
  traits:
    - kind: modifier
      to: speed
      value: 10+5*floor((@classLevel-2)/4)
      when: ["!self:armored", "!self:armor:shield"]

- name: { en: Uncanny Metabolism, fr: Métabolisme surnaturel }
  type: ability
  icon: meditation
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: 1, per: long }
      trigger: { on: startsFight, aim: subject, when: [self:state:focusSpent|@hp<=@maxHp-1] }
      effects:
        - { kind: regain, resource: focus, amount: "@classLevel" }
        - { kind: heal, amount: 1d(6+2*floor((@classLevel+1)/6))+@classLevel }

- name: { en: Deflect Attacks, fr: Déviation d’assaut }
  type: ability
  icon: palm
  notes:
    en: "If you bring the damage to 0, you can redirect it: within 5 ft for a melee attack, 60 ft for a ranged one. It keeps the attack’s type."
    fr: "Si vous ramenez les dégâts à 0, vous pouvez les renvoyer : à 1,50 m pour une attaque au corps à corps, 18 m à distance. Ils gardent le type de l’attaque."
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger:
        on: takesDamage
        aim: subject
        when: [attack, damage:bludgeoning|damage:piercing|damage:slashing|@classLevel>=13]
      effects: [{ kind: soften, amount: 1d10+@dex+@classLevel }]
    - id: redirect
      name: { en: Redirect the attack, fr: Renvoyer l’attaque }
      nature: ex
      activation: free
      range: { type: fixed, feet: 60 }
      spends: [{ resource: focus, amount: 1 }]
      maxTargets: 1
      save: { type: dex, dc: 8+@prof+@wis }
      variants:
        - id: bludgeoning
          name: { en: Bludgeoning, fr: Contondants }
          effects: [{ kind: damage, amount: 2d(6+2*floor((@classLevel+1)/6))+@dex, type: bludgeoning }]
        - id: piercing
          name: { en: Piercing, fr: Perforants }
          effects: [{ kind: damage, amount: 2d(6+2*floor((@classLevel+1)/6))+@dex, type: piercing }]
        - id: slashing
          name: { en: Slashing, fr: Tranchants }
          effects: [{ kind: damage, amount: 2d(6+2*floor((@classLevel+1)/6))+@dex, type: slashing }]

- name: { en: Slow Fall, fr: Chute ralentie }
  type: ability
  icon: falling
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger: { on: takesDamage, aim: subject, when: [tag:falling] }
      effects: [{ kind: soften, amount: 5*@classLevel }]

- name: { en: Stunning Strike, fr: Frappe étourdissante }
  type: ability
  icon: knockout
  traits:
    - kind: rider
      resource: focus
      oncePerTurn: true
      effects:
        - kind: save
          type: con
          dc: 8+@prof+@wis
          otherwise:
            - kind: buff
              until: userTurnStart
              name: { en: Shaken off balance, fr: Ébranlé }
              traits: [{ kind: quality, id: halfSpeed }]
            - kind: buff
              until: userTurnStart
              name: { en: Guard open, fr: Garde ouverte }
              endsOn: [attacked]
              traits: [{ kind: advantage, to: [attacked] }]
          effects: [{ kind: condition, id: stunned, until: userTurnStart }]
      when: [kind:weapon, tag:unarmed|tag:simple|tag:light, melee|tag:thrown]

- name: { en: Empowered Strikes, fr: Frappes renforcées }
  type: ability
  icon: punch-blast
  traits: [{ kind: damageAs, from: [bludgeoning], to: [force], when: [tag:unarmed] }]

- name: { en: Evasion, fr: Esquive totale }
  type: ability
  icon: dodge
  traits: [{ kind: quality, id: evasion }]

- name: { en: Acrobatic Movement, fr: Mouvement acrobatique }
  type: ability
  icon: acrobatic
  automated: false
  notes:
    en: Unarmored, you run up walls and across liquids on your turn.
    fr: Sans armure, vous courez sur les murs et les liquides pendant votre tour.

- name: { en: Self-Restoration, fr: Autosubsistance }
  type: ability
  icon: lotus
  tags: [decision]
  notes:
    en: Going without food or drink does not exhaust you.
    fr: Vous passer de manger ou de boire ne vous épuise pas.
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: endsTurn, aim: subject, when: [self:charmed|self:frightened|self:poisoned] }
      effects:
        - { kind: end, names: [charmed], when: [self:charmed] }
        - { kind: end, names: [frightened], when: [self:frightened, "!self:charmed"] }
        - { kind: end, names: [poisoned], when: [self:poisoned, "!self:frightened", "!self:charmed"] }

- name: { en: Disciplined Survivor, fr: Survivant discipliné }
  type: ability
  icon: inner-self
  traits: [{ kind: proficiency, to: [save] }]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: focus, amount: 1 }]
      trigger: { on: failsSave, aim: subject }
      effects: [{ kind: reroll }]

- name: { en: Perfect Focus, fr: Credo parachevé }
  type: ability
  icon: third-eye
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: startsFight, aim: subject }
      effects: [{ kind: regain, resource: focus, amount: 4, upTo: true }]

- name: { en: Superior Defense, fr: Défense supérieure }
  type: ability
  icon: aura
  traits: [{ kind: ongoing, until: [self:incapacitated] }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: focus, amount: 3 }]
      effects:
        - kind: buff
          traits:
            - kind: resistance
              to:
                [
                  acid,
                  bludgeoning,
                  cold,
                  fire,
                  lightning,
                  necrotic,
                  piercing,
                  poison,
                  psychic,
                  radiant,
                  slashing,
                  thunder,
                ]
          duration: 1 minute

- name: { en: Body and Mind, fr: Esprit et corps }
  type: ability
  icon: enlightenment
  notes:
    en: Neither score can rise above 25 this way.
    fr: Aucune des deux valeurs ne peut dépasser 25 ainsi.
  traits: [{ kind: modifier, to: dex, value: 4 }, { kind: modifier, to: wis, value: 4 }]

- name: { en: Warrior of the Open Hand, fr: Credo de la Paume }
  type: ability
  icon: open-palm
  tags: [monkSubclass]
  advancement:
    steps:
      - { id: level3, at: 3, grant: [ability.openHandTechnique] }
      - { id: level6, at: 6, grant: [ability.wholenessOfBody] }
      - { id: level11, at: 11, grant: [ability.fleetStep] }
      - { id: level17, at: 17, grant: [ability.quiveringPalm] }

- name: { en: Open Hand Technique, fr: Technique de la Paume }
  type: ability
  icon: hand
  traits:
    - kind: rider
      name: { en: Addle, fr: Déstabiliser }
      group: openHand
      effects:
        - kind: buff
          until: targetTurnStart
          name: { en: Addled, fr: Déstabilisé }
          traits: [{ kind: quality, id: noOpportunities }]
      when: [feature:flurryOfBlows]
    - kind: rider
      name: { en: Push, fr: Repousser }
      group: openHand
      effects: [{ kind: save, type: str, dc: 8+@prof+@wis, effects: [{ kind: push, feet: 15 }] }]
      when: [feature:flurryOfBlows]
    - kind: rider
      name: { en: Topple, fr: Renverser }
      group: openHand
      effects: [{ kind: save, type: dex, dc: 8+@prof+@wis, effects: [{ kind: condition, id: prone }] }]
      when: [feature:flurryOfBlows]

- name: { en: Wholeness of Body, fr: Plénitude physique }
  type: ability
  icon: health-normal
  actions:
    - nature: ex
      activation: bonus
      range: { type: personal }
      uses: { max: "max(1,@wis)", per: long }
      effects: [{ kind: heal, amount: "max(1,1d(6+2*floor((@classLevel+1)/6))+@wis)" }]

- name: { en: Fleet Step, fr: Foulée preste }
  type: ability
  icon: sprint
  notes: { en: Just after another Bonus Action., fr: Juste après une autre action Bonus. }
  actions:
    - { nature: ex, activation: free, range: { type: personal }, effects: [{ kind: procedure, id: dash }] }
    - id: focus
      name: { en: Fleet Step (with Focus), fr: Foulée preste (avec Credo) }
      nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: focus, amount: 1 }]
      effects: [{ kind: procedure, id: disengage }, { kind: procedure, id: dash }]

- name: { en: Quivering Palm, fr: Paume vibratoire }
  type: ability
  icon: fist
  traits:
    - kind: rider
      resource: focus
      cost: 4
      effects: [{ kind: mark, as: quivering, single: true, duration: "@classLevel days" }]
      when: [tag:unarmed]
  actions:
    - nature: ex
      activation: attack
      range: { type: unlimited }
      maxTargets: 1
      affects: [foe:running:quivering]
      effects:
        - { kind: end, names: [quivering] }
        - kind: save
          type: con
          dc: 8+@prof+@wis
          onSuccess: half
          effects: [{ kind: damage, amount: 10d12, type: force }]
