- name: { en: Rage, fr: Rage de berserker }
  type: ability
  icon: enrage
  notes:
    en: It grows at levels 11 and 20, and no longer tires from 17. No skill that needs patience can be used.
    fr: Elle croît aux niveaux 11 et 20, et ne fatigue plus dès le 17. Aucune compétence demandant de la patience n’est utilisable.
  traits:
    - { kind: resource, id: rage, max: 2+2*@classLevel+@con }
    - kind: ongoing
      resource: rage
      renews: oncePerRage
      until: [self:unconscious]
      afterwards: [{ kind: condition, id: fatigued, duration: 2*@input.rounds rounds, when: ["@classLevel<=16"] }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      when: ["!self:running:rage", "!self:fatigued"]
      effects:
        - { kind: spend, resource: rage }
        - kind: buff
          traits:
            - kind: modifier
              to: str
              value: 4+2*(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))
              type: morale
            - kind: modifier
              to: con
              value: 4+2*(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))
              type: morale
            - kind: modifier
              to: save.will
              value: 2+(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))
              type: morale
            - { kind: modifier, to: ac, value: -2 }
            - { kind: forbids, actions: [kind:spell|kind:sp|kind:power] }

- name: { en: Fast movement, fr: Déplacement accéléré }
  type: ability
  icon: sprint
  traits:
    - { kind: modifier, to: speed.land, value: 10, when: ["!self:armor:heavy", "!self:state:heavilyLaden"] }

- name: { en: Uncanny dodge, fr: Esquive instinctive }
  type: ability
  icon: dodging
  traits: [{ kind: quality, id: uncannyDodge }]

- name: { en: Improved uncanny dodge, fr: Esquive instinctive supérieure }
  type: ability
  icon: awareness
  traits: [{ kind: improvedUncannyDodge, level: "@classLevel" }]

- name: { en: Trap sense, fr: Sens des pièges }
  type: ability
  icon: wolf-trap
  traits:
    - { kind: modifier, to: save.ref, value: floor(@classLevel/3), when: [descriptor:trap] }
    - { kind: modifier, to: ac, value: floor(@classLevel/3), type: dodge, when: [descriptor:trap] }

- name: { en: Damage reduction, fr: Réduction des dégâts }
  key: barbarianToughness
  type: ability
  icon: muscular-torso
  traits: [{ kind: damageReduction, amount: floor((@classLevel-4)/3) }]

- name: { en: Indomitable will, fr: Volonté indomptable }
  type: ability
  icon: brain
  traits: [{ kind: modifier, to: save.will, value: 4, when: [self:running:rage, school:enchantment] }]

- name: { en: Animal fury, fr: Fureur animale }
  type: ability
  icon: fangs
  tags: [ragePower]
  notes: { en: Add the bite to a full attack., fr: Ajoutez la morsure à une attaque à outrance. }
  actions:
    - when: [self:running:rage]
      activation: free
      range: { type: reach }
      attack: { bonus: -5 }
      effects:
        - { kind: damage, amount: 1d4, type: piercing, strength: 0.5, when: ["@size>=0"] }
        - { kind: damage, amount: 1d3, type: piercing, strength: 0.5, when: ["@size<=-1"] }

- name: { en: Clear mind, fr: Esprit vide }
  type: ability
  icon: meditation
  tags: [oncePerRage, ragePower]
  notes: { en: "For a Will save, once per rage.", fr: "Pour un jet de Volonté, une fois par rage." }
  traits:
    - { kind: resource, id: clearMind, max: 1 }
    - { kind: secondChance, tests: [save], resource: clearMind, when: [self:running:rage] }
  advancement: { requires: ["@classLevel>=8"] }

- name: { en: Fearless rage, fr: Rage sans peur }
  type: ability
  icon: screaming
  tags: [ragePower]
  traits: [{ kind: immunity, to: [shaken, frightened], when: [self:running:rage] }]
  advancement: { requires: ["@classLevel>=12"] }

- name: { en: Guarded stance, fr: Posture défensive }
  type: ability
  icon: sword-clash
  tags: [ragePower]
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      activation: move
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: 1+floor(@classLevel/6), type: dodge, when: [melee] }]
          duration: max(1,@con) rounds

- name: { en: Rolling dodge, fr: Esquive roulée }
  type: ability
  icon: dodge
  tags: [ragePower]
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      activation: move
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: 1+floor(@classLevel/6), type: dodge, when: [ranged] }]
          duration: max(1,@con) rounds

- name: { en: Increased damage reduction, fr: Réduction de dégâts accrue }
  type: ability
  icon: muscular-torso
  tags: [ragePower]
  automated: false
  notes:
    en: For each further time that it is taken, add 1 to its amount.
    fr: Pour chaque fois de plus qu’il est choisi, ajoutez 1 à son montant.
  traits: [{ kind: damageReduction, amount: floor((@classLevel-4)/3)+1, when: [self:running:rage] }]
  advancement: { requires: ["@classLevel>=8"], repeatable: 3 }

- name: { en: Internal fortitude, fr: Vigueur interne }
  type: ability
  icon: stomach
  tags: [ragePower]
  traits: [{ kind: immunity, to: [sickened, nauseated], when: [self:running:rage] }]
  advancement: { requires: ["@classLevel>=8"] }

- name: { en: Intimidating glare, fr: Regard intimidant }
  type: ability
  icon: angry-eyes
  tags: [ragePower]
  notes: { en: Enter your Intimidate check., fr: Saisissez votre test d’Intimidation. }
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: reach }
      activation: move
      descriptors: [fear, mindAffecting]
      inputs: [{ id: check, name: { en: Intimidate check, fr: Test d’Intimidation }, initial: 20 }]
      effects:
        - kind: condition
          id: shaken
          duration: 1d4+floor((@input.check-10-@foe.level-@foe.wis)/5) rounds
          when: ["@input.check>=10+@foe.level+@foe.wis"]

- name: { en: Knockback, fr: Repousser l’ennemi }
  type: ability
  icon: push
  tags: [ragePower]
  automated: false
  notes:
    en: Once a round in a rage, a bull rush replaces a melee attack, provokes nothing and deals your Strength modifier in damage.
    fr: Une fois par round de rage, une bousculade remplace une attaque, sans provoquer, et inflige votre modificateur de Force en dégâts.

- name: { en: Low-light vision (rage), fr: Vision nocturne (rage) }
  key: ragingSight
  type: ability
  icon: eye-target
  tags: [ragePower]
  traits: [{ kind: sense, sense: lowLight, when: [self:running:rage] }]

- name: { en: Night vision, fr: Vision dans la nuit }
  type: ability
  icon: night-vision
  tags: [ragePower]
  traits: [{ kind: sense, sense: darkvision, feet: 60, when: [self:running:rage] }]
  advancement: { requires: [ability.ragingSight|self:sense:lowLight] }

- name: { en: Scent (rage), fr: Odorat (rage) }
  key: ragingScent
  type: ability
  icon: nose-side
  tags: [ragePower]
  traits: [{ kind: sense, sense: scent, feet: 30, when: [self:running:rage] }]

- name: { en: Mighty swing, fr: Coup redoutable }
  type: ability
  icon: axe-swing
  tags: [oncePerRage, ragePower]
  notes: { en: Once per rage., fr: Une fois par rage. }
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      activation: free
      usesPerDay: 1
      effects: [{ kind: nextAttack, traits: [{ kind: sureCritical }] }]
  advancement: { requires: ["@classLevel>=12"] }

- name: { en: Moment of clarity, fr: Moment de lucidité }
  type: ability
  icon: inner-self
  tags: [ragePower]
  automated: false
  notes:
    en: Once per rage, its bonuses and penalties lapse for a round.
    fr: Une fois par rage, ses bonus et malus cessent pendant un round.

- name: { en: No escape, fr: Poursuite }
  type: ability
  icon: run
  tags: [ragePower]
  automated: false
  notes:
    en: Once per rage, follow a withdrawing foe at up to double speed.
    fr: Une fois par rage, suivez à vitesse double au plus un ennemi qui bat en retraite.

- name: { en: Powerful blow, fr: Coup puissant }
  type: ability
  icon: hammer-drop
  tags: [oncePerRage, ragePower]
  notes: { en: Once per rage., fr: Une fois par rage. }
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      activation: swift
      usesPerDay: 1
      effects: [{ kind: nextAttack, traits: [{ kind: modifier, to: damage, value: 1+floor(@classLevel/4) }] }]

- name: { en: Surprise accuracy, fr: Précision étonnante }
  type: ability
  icon: bullseye
  tags: [oncePerRage, ragePower]
  notes: { en: Once per rage., fr: Une fois par rage. }
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      activation: swift
      usesPerDay: 1
      effects:
        - kind: nextAttack
          traits: [{ kind: modifier, to: attack, value: 1+floor(@classLevel/4), type: morale }]

- name: { en: Strength surge, fr: Pic de force }
  type: ability
  icon: biceps
  tags: [oncePerRage, ragePower]
  notes: { en: Once per rage., fr: Une fois par rage. }
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      activation: immediate
      usesPerDay: 1
      effects:
        - kind: buff
          endsOn: [check, attackRoll]
          traits:
            - { kind: modifier, to: check.str, value: "@classLevel" }
            - { kind: modifier, to: cmb, value: "@classLevel" }
            - { kind: modifier, to: cmd, value: "@classLevel" }
          duration: 1 round

- name: { en: Quick reflexes, fr: Réflexes rapides }
  type: ability
  icon: quick-slash
  tags: [ragePower]
  traits: [{ kind: modifier, to: opportunities, value: 1, when: [self:running:rage] }]

- name: { en: Raging climber, fr: Escalade en rage }
  type: ability
  icon: mountain-climbing
  tags: [ragePower]
  traits:
    - kind: modifier
      to: skill.climb
      value: "@classLevel"
      type: enhancement
      when: [self:running:rage]

- name: { en: Raging swimmer, fr: Nage en rage }
  type: ability
  icon: swimfins
  tags: [ragePower]
  traits:
    - kind: modifier
      to: skill.swim
      value: "@classLevel"
      type: enhancement
      when: [self:running:rage]

- name: { en: Raging leaper, fr: Saut en rage }
  type: ability
  icon: jump-across
  tags: [ragePower]
  automated: false
  notes:
    en: In a rage, add your level to jumps, always with a running start.
    fr: En rage, ajoutez votre niveau aux sauts, toujours avec élan.

- name: { en: Renewed vigor, fr: Nouvelle vigueur }
  type: ability
  icon: heart-plus
  tags: [ragePower]
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: heal, amount: (floor(@classLevel/4))d8+@con }]
  advancement: { requires: ["@classLevel>=4"] }

- name: { en: Roused anger, fr: Colère autosuggérée }
  type: ability
  icon: screaming
  tags: [ragePower]
  automated: false
  notes:
    en: "You can rage while fatigued: end the fatigue first. Afterwards you are exhausted for 10 minutes a round of rage."
    fr: "Vous pouvez enrager en étant fatigué : retirez d’abord la fatigue. Ensuite, vous êtes épuisé 10 minutes par round de rage."

- name: { en: Superstition, fr: Superstition }
  type: ability
  icon: eye-shield
  tags: [ragePower]
  notes:
    en: In a rage you must save against allies’ spells too.
    fr: En rage, vous devez aussi résister aux sorts de vos alliés.
  traits:
    - kind: modifier
      to: save
      value: 2+floor(@classLevel/4)
      type: morale
      when: [self:running:rage, kind:spell|kind:sp|kind:su]

- name: { en: Swift foot, fr: Pas rapides }
  type: ability
  icon: wingfoot
  tags: [ragePower]
  traits: [{ kind: modifier, to: speed.land, value: 5, when: [self:running:rage] }]
  advancement: { repeatable: 3 }

- name: { en: Terrifying howl, fr: Hurlement terrifiant }
  type: ability
  icon: wolf-howl
  tags: [ragePower]
  actions:
    - nature: ex
      when: [self:running:rage]
      range: { type: personal }
      descriptors: [fear, mindAffecting]
      area: { shape: burst, feet: 30, affects: enemies }
      affects: [foe:shaken]
      save: { type: will, dc: 10+floor(@classLevel/2)+@str }
      immunity: 1 day
      effects: [{ kind: condition, id: panicked, duration: 1d4+1 rounds }]
  advancement: { requires: ["@classLevel>=8", ability.intimidatingGlare] }

- name: { en: Unexpected strike, fr: Coup inattendu }
  type: ability
  icon: sword-wound
  tags: [ragePower]
  automated: false
  notes:
    en: Once per rage, make an attack of opportunity against a foe who enters a square that you threaten.
    fr: Une fois par rage, portez une attaque d’opportunité à un ennemi qui entre dans une case que vous contrôlez.
  advancement: { requires: ["@classLevel>=8"] }
