- name: { en: Druidic Warrior, fr: Combattant druidique }
  type: feat
  icon: oak-leaf
  tags: [rangerStyle]
  advancement:
    steps:
      - { id: cantrips, count: 2, with: { classId: ranger }, pick: { type: spell, lists: [druid], maxLevel: 0 } }

- name: { en: Roving, fr: Arpenteur }
  type: ability
  icon: walking-boot
  traits:
    - { kind: modifier, to: speed, value: 10, when: ["!self:armor:heavy"] }
    - { kind: grantedSpeed, mode: climb }
    - { kind: grantedSpeed, mode: swim }

- name: { en: Tireless, fr: Infatigable }
  type: ability
  icon: heart-beats
  traits:
    - kind: afterRest
      rest: short
      effects: [{ kind: easeExhaustion, levels: 1 }]
      when: ["@exhaustion>=1"]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: "max(1,@wis)", per: long }
      effects: [{ kind: tempHp, amount: "max(1,1d8+@wis)" }]

- name: { en: Relentless Hunter, fr: Chasseur implacable }
  type: ability
  icon: wolf-howl
  traits: [{ kind: adjustsRoll, to: [concentration], unfailing: true, when: [self:running:huntersMark] }]

- name: { en: Nature’s Veil, fr: Voile de la nature }
  type: ability
  icon: invisible
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      uses: { max: "max(1,@wis)", per: long }
      effects: [{ kind: condition, id: invisible, until: userTurnEnd }]

- name: { en: Precise Hunter, fr: Chasseur précis }
  type: ability
  icon: bullseye
  traits: [{ kind: advantage, to: [attack], when: [marked:huntersMark] }]

- name: { en: Feral Senses, fr: Sens sauvages }
  type: ability
  icon: beast-eye
  traits: [{ kind: sense, sense: blindsight, feet: 30 }]

- name: { en: Foe Slayer, fr: Tueur implacable }
  type: ability
  icon: target-prize
  automated: false
  notes:
    en: "Hunter’s Mark deals a d10: change its die on your copy."
    fr: "Marque du chasseur inflige un d10 : changez son dé sur votre exemplaire."

- name: { en: Hunter, fr: Chasseur }
  type: ability
  icon: hunting-horn
  tags: [rangerSubclass]
  advancement:
    steps:
      - { id: level3, at: 3, grant: [ability.huntersLore] }
      - { id: level11, at: 11, grant: [ability.superiorHuntersPrey] }
      - { id: level15, at: 15, grant: [ability.superiorHuntersDefense] }
      - id: prey
        name: { en: Hunter’s Prey, fr: Proie du chasseur }
        at: 3
        pick: { type: ability, tags: [huntersPrey] }
      - id: tactics
        name: { en: Defensive Tactics, fr: Tactiques défensives }
        at: 7
        pick: { type: ability, tags: [defensiveTactics] }

- name: { en: Hunter’s Lore, fr: Savoir du Chasseur }
  type: ability
  icon: book-cover
  automated: false
  notes:
    en: The GM tells you the Immunities, Resistances and Vulnerabilities of the creature that you have marked.
    fr: Le MJ vous indique les Immunités, Résistances et Vulnérabilités de la créature que vous avez marquée.

- name: { en: Colossus Slayer, fr: Tueur de colosses }
  type: ability
  icon: giant
  tags: [huntersPrey]
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: 1d8, type: untyped }]
      oncePerTurn: true
      when: [kind:weapon, "!tag:unarmed", "@foe.hp<=@foe.maxHp-1"]

- name: { en: Horde Breaker, fr: Briseur de hordes }
  type: ability
  icon: arrow-cluster
  tags: [huntersPrey]
  notes:
    en: After an attack, aim it at another creature within 5 ft of the first.
    fr: Après une attaque, visez une autre créature à 1,50 m ou moins de la première.
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      maxTargets: 1
      uses: { max: 1, per: turn }
      effects: [{ kind: volley, weapons: [martial, simple], count: 1 }]

- name: { en: Escape the Horde, fr: Échapper à la horde }
  type: ability
  icon: run
  tags: [defensiveTactics]
  traits: [{ kind: disadvantage, to: [attacked], when: [opportunity] }]

- name: { en: Multiattack Defense, fr: Défense contre les attaques multiples }
  type: ability
  icon: shield-bounces
  tags: [defensiveTactics]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: isHit }
      effects:
        - kind: buff
          until: thisTurn
          traits: [{ kind: disadvantage, to: [attack], when: [foeIsSource] }]

- name: { en: Superior Hunter’s Prey, fr: Proie du chasseur supérieure }
  type: ability
  icon: split-arrows
  notes:
    en: After you damage your mark, aim it at another creature within 30 ft of it.
    fr: Après avoir blessé votre proie, visez une autre créature à 9 m ou moins d’elle.
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      maxTargets: 1
      uses: { max: 1, per: turn }
      effects: [{ kind: damage, amount: "1d(6+4*min(1,floor(@classLevel/20)))", type: force }]

- name: { en: Superior Hunter’s Defense, fr: Défense de chasseur supérieure }
  type: ability
  icon: shield-reflect
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger: { on: takesDamage, aim: subject }
      effects: [{ kind: resistBlow }]
