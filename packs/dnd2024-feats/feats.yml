- name: { en: Alert, fr: Vigilant }
  type: feat
  icon: awareness
  tags: [origin]
  automated: false
  notes:
    en: Just after rolling, you can swap Initiative with a willing ally.
    fr: Juste après le jet, vous pouvez échanger votre Initiative avec un allié consentant.
  traits: [{ kind: proficiency, to: [initiative] }]

- name: { en: Magic Initiate, fr: Initié à la magie }
  type: feat
  icon: magic-swirl
  tags: [origin]
  advancement:
    parameters:
      - id: list
        name: { en: Spell list, fr: Liste de sorts }
        terms: PowerList
        among: [cleric, druid, wizard]
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: $listInitiate, ability: $ability }]
    steps:
      - id: initiateCantrips
        name: { en: Cantrips, fr: Sorts mineurs }
        count: 2
        with: { classId: $listInitiate }
        pick: { type: spell, lists: [$list], maxLevel: 0 }
      - id: initiateSpell
        name: { en: Spell, fr: Sort }
        with:
          classId: $listInitiate
          prepared: 1
          tags: [alwaysPrepared]
          traits: [{ kind: freeCasting, uses: 1 }]
        pick: { type: spell, lists: [$list], minLevel: 1, maxLevel: 1 }

- name: { en: Savage Attacker, fr: Sauvagerie martiale }
  type: feat
  icon: axe-swing
  tags: [origin]
  traits: [{ kind: damageDice, twice: true, when: [kind:weapon, "!tag:unarmed"] }]

- name: { en: Skilled, fr: Doué }
  type: feat
  icon: skills
  tags: [origin]
  notes:
    en: For a tool in place of a skill, change the trait on your copy.
    fr: Pour un outil à la place d’une compétence, modifiez le trait sur votre exemplaire.
  advancement:
    repeatable: true
    steps:
      - id: skilled
        name: { en: Skills, fr: Compétences }
        count: 3
        choose: { terms: Skill }
        traits: [{ kind: proficiency, to: [skill.$skilled] }]

- name: { en: Ability Score Improvement, fr: Amélioration de caractéristique }
  type: feat
  icon: upgrade
  tags: [general]
  advancement:
    requires: ["@level>=4"]
    repeatable: true
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 2, cap: 20 }

- name: { en: Grappler, fr: Empoigneur }
  type: feat
  icon: grab
  tags: [general]
  automated: false
  notes:
    en: "Left to the GM: dragging a creature of your size or smaller costs no extra movement."
    fr: "À la charge du MJ : traîner une créature de votre taille ou moins ne coûte aucun déplacement en plus."
  traits:
    - { kind: advantage, to: [attack], when: [foe:grappled, marked:unarmedStrike] }
    - kind: rider
      optional: true
      oncePerTurn: true
      effects: [{ kind: save, type: str, dc: 8+@prof+@str, or: dex, effects: [{ kind: condition, id: grappled }] }]
      when: [feature:unarmedStrike, "!foe:grappled", "@foe.size<=@size+1"]
  advancement:
    requires: ["@level>=4", "@score.str>=13|@score.dex>=13"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, among: [str, dex], cap: 20 }

- name: { en: Archery, fr: Archerie }
  type: feat
  icon: bow-arrow
  tags: [fightingStyle]
  traits: [{ kind: modifier, to: attack, value: 2, when: [kind:weapon, ranged, "!tag:thrown"] }]

- name: { en: Defense, fr: Défense }
  type: feat
  icon: breastplate
  tags: [fightingStyle]
  traits: [{ kind: modifier, to: ac, value: 1, when: [self:armored] }]

- name: { en: Great Weapon Fighting, fr: Armes à deux mains }
  type: feat
  icon: broadsword
  tags: [fightingStyle]
  traits: [{ kind: damageDice, least: 3, when: [kind:weapon, melee, bothHands] }]

- name: { en: Two-Weapon Fighting, fr: Combat à deux armes }
  type: feat
  icon: crossed-sabres
  tags: [fightingStyle]
  traits: [{ kind: quality, id: twoWeaponFighting }]

- name: { en: Boon of Combat Prowess, fr: Faveur de prouesse martiale }
  type: feat
  icon: bullseye
  tags: [epicBoon]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: 1, per: turn }
      trigger: { on: misses, aim: subject }
      effects: [{ kind: succeed }]
  advancement:
    requires: ["@level>=19"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, cap: 30 }

- name: { en: Boon of Dimensional Travel, fr: Faveur de déplacement dimensionnel }
  type: feat
  icon: teleport
  tags: [epicBoon]
  notes: { en: Just after the Attack or Magic action., fr: Juste après l’action Attaque ou Magie. }
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      inputs:
        - { id: east, name: { en: Feet east, fr: Pieds vers l’est }, initial: 0 }
        - { id: south, name: { en: Feet south, fr: Pieds vers le sud }, initial: 0 }
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south", feet: 30 }]
  advancement:
    requires: ["@level>=19"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, cap: 30 }

- name: { en: Boon of Fate, fr: Faveur du destin }
  type: feat
  icon: falling-star
  tags: [epicBoon]
  automated: false
  notes:
    en: It is offered on your side’s failures and against a hit. The GM applies it to a foe’s save or check.
    fr: Proposée sur les échecs de votre camp et contre un coup au but. Le MJ l’applique à la sauvegarde ou au test d’un ennemi.
  traits: [{ kind: resource, id: fate, max: 1, shortRest: 1 }]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: misses, aim: subject }
      effects: [{ kind: addToRoll, amount: 2d4 }]
    - id: ally
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: misses, subject: ally, within: 60, aim: subject }
      effects: [{ kind: addToRoll, amount: 2d4 }]
    - id: save
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: failsSave, aim: subject }
      effects: [{ kind: addToRoll, amount: 2d4 }]
    - id: saveAlly
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: failsSave, subject: ally, within: 60, aim: subject }
      effects: [{ kind: addToRoll, amount: 2d4 }]
    - id: check
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: failsCheck, aim: subject }
      effects: [{ kind: addToRoll, amount: 2d4 }]
    - id: checkAlly
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: failsCheck, subject: ally, within: 60, aim: subject }
      effects: [{ kind: addToRoll, amount: 2d4 }]
    - id: hit
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: isHit, aim: subject }
      effects: [{ kind: addToRoll, amount: 0-2d4 }]
    - id: hitAlly
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: fate, amount: 1 }]
      trigger: { on: isHit, subject: ally, within: 60, aim: subject }
      effects: [{ kind: addToRoll, amount: 0-2d4 }]
    - id: renew
      nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: startsFight, aim: subject }
      effects: [{ kind: regain, resource: fate }]
  advancement:
    requires: ["@level>=19"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, cap: 30 }

- name: { en: Boon of Irresistible Offense, fr: Faveur d’attaque irrésistible }
  type: feat
  icon: sword-break
  tags: [epicBoon]
  automated: false
  notes:
    en: On a 20, the GM adds damage equal to the score that this feat raised.
    fr: Sur un 20, le MJ ajoute des dégâts égaux à la valeur augmentée par ce don.
  traits: [{ kind: ignoresResistance, to: [bludgeoning, piercing, slashing] }]
  advancement:
    requires: ["@level>=19"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, among: [str, dex], cap: 30 }

- name: { en: Boon of Spell Recall, fr: Faveur de mémoire magique }
  type: feat
  icon: spell-book
  tags: [epicBoon]
  traits: [{ kind: slotRecall, sides: 4 }]
  advancement:
    requires: ["@level>=19", self:has:spellcasting]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, among: [int, wis, cha], cap: 30 }

- name: { en: Boon of the Night Spirit, fr: Faveur de l’esprit nocturne }
  type: feat
  icon: night-sky
  tags: [epicBoon]
  notes:
    en: Switch its shadowy form on while you are in Dim Light or Darkness.
    fr: Activez sa forme d’ombre tant que vous êtes en Lumière faible ou dans les Ténèbres.
  actions:
    - name: { en: Shadowy Form, fr: Forme d’ombre }
      nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          traits:
            - kind: resistance
              to: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, slashing, thunder]
    - id: merge
      name: { en: Merge with Shadows, fr: Fusion avec les ombres }
      nature: ex
      activation: bonus
      range: { type: personal }
      when: [self:running:boonOfTheNightSpirit]
      effects: [{ kind: condition, id: invisible, endsOn: [attack] }]
  advancement:
    requires: ["@level>=19"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, cap: 30 }

- name: { en: Boon of Truesight, fr: Faveur de Vision lucide }
  type: feat
  icon: all-seeing-eye
  tags: [epicBoon]
  traits: [{ kind: sense, sense: truesight, feet: 60 }]
  advancement:
    requires: ["@level>=19"]
    steps:
      - id: increase
        name: { en: Ability increase, fr: Augmentation de caractéristique }
        increase: { points: 1, cap: 30 }
