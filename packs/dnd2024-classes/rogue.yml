- name: { en: Sneak Attack, fr: Attaque sournoise }
  type: ability
  icon: backstab
  traits: [{ kind: sneakDice, dice: floor((@classLevel+1)/2), strikes: "1+min(1,floor(@classLevel/11))" }]

- name: { en: Thieves’ Cant, fr: Argot des voleurs }
  type: ability
  icon: talk
  notes:
    en: You know it, and one more language.
    fr: Vous le connaissez, ainsi qu’une autre langue.

- name: { en: Cunning Action, fr: Ruse }
  type: ability
  icon: sprint
  traits: [{ kind: quickAction, actions: [dash, disengage, hide] }]

- name: { en: Steady Aim, fr: Visée appliquée }
  type: ability
  icon: eye-target
  notes:
    en: Only if you have not moved this turn.
    fr: Seulement si vous n’avez pas bougé ce tour-ci.
  actions:
    - nature: ex
      activation: bonus
      range: { type: personal }
      effects:
        - { kind: buff, until: thisTurn, endsOn: [attackRoll], traits: [{ kind: advantage, to: [attack] }] }
        - kind: buff
          until: thisTurn
          name: { en: Holding still, fr: Immobile }
          traits: [{ kind: quality, id: immobile }]

- name: { en: Cunning Strike, fr: Frappe malicieuse }
  type: ability
  icon: stiletto
  notes:
    en: Poison needs a Poisoner’s Kit. Withdraw lets you move half your Speed.
    fr: Poison demande un matériel d’empoisonneur. Repli vous laisse parcourir la moitié de votre Vitesse.
  traits:
    - kind: cunningStrike
      name: { en: Poison, fr: Poison }
      cost: 1
      effects:
        - kind: save
          type: con
          dc: 8+@prof+@dex
          effects: [{ kind: condition, id: poisoned, duration: 1 minute, repeatSave: true }]
    - kind: cunningStrike
      name: { en: Trip, fr: Croc-en-jambe }
      cost: 1
      effects: [{ kind: save, type: dex, dc: 8+@prof+@dex, effects: [{ kind: condition, id: prone }] }]
      when: ["@foe.size<=1"]
    - kind: cunningStrike
      name: { en: Withdraw, fr: Repli }
      cost: 1
      effects: [{ kind: procedure, id: disengage, onSelf: true }]

- name: { en: Uncanny Dodge, fr: Esquive instinctive }
  type: ability
  icon: dodging
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger: { on: takesDamage, aim: subject, when: [attack, seesFoe] }
      effects: [{ kind: soften, halve: true }]

- name: { en: Reliable Talent, fr: Savoir-faire }
  type: ability
  icon: skills
  traits: [{ kind: adjustsRoll, to: [skill, tool], leastFace: 10, when: [proficient] }]

- name: { en: Devious Strikes, fr: Coups vicieux }
  type: ability
  icon: dagger-rose
  automated: false
  notes:
    en: A dazed target can only move, act or take a Bonus Action on its next turn.
    fr: Une cible hébétée ne peut que se déplacer, agir ou prendre une action Bonus à son prochain tour.
  traits:
    - kind: cunningStrike
      name: { en: Daze, fr: Hébétement }
      cost: 2
      effects:
        - kind: save
          type: con
          dc: 8+@prof+@dex
          effects: [{ kind: buff, until: targetTurnEnd, name: { en: Dazed, fr: Hébété }, traits: [] }]
    - kind: cunningStrike
      name: { en: Obscure, fr: Aveuglement }
      cost: 3
      effects:
        - kind: save
          type: dex
          dc: 8+@prof+@dex
          effects: [{ kind: condition, id: blinded, until: targetTurnEnd }]
    - kind: cunningStrike
      name: { en: Knock Out, fr: Assommement }
      cost: 6
      effects:
        - kind: save
          type: con
          dc: 8+@prof+@dex
          effects: [{ kind: condition, id: unconscious, duration: 1 minute, repeatSave: true, endsOn: [wound] }]

- name: { en: Slippery Mind, fr: Esprit fuyant }
  type: ability
  icon: brain
  traits: [{ kind: proficiency, to: [save.wis, save.cha] }]

- name: { en: Elusive, fr: Insaisissable }
  type: ability
  icon: ninja-mask
  traits: [{ kind: cancelsAdvantage, on: attacked, when: ["!self:incapacitated"] }]

- name: { en: Stroke of Luck, fr: Coup de chance }
  type: ability
  icon: clover
  traits: [{ kind: resource, id: strokeOfLuck, max: 1, shortRest: 1 }]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: strokeOfLuck, amount: 1 }]
      trigger: { on: misses, aim: subject }
      effects: [{ kind: rollAfresh, face: 20 }]
    - id: save
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: strokeOfLuck, amount: 1 }]
      trigger: { on: failsSave, aim: subject }
      effects: [{ kind: rollAfresh, face: 20 }]
    - id: check
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: strokeOfLuck, amount: 1 }]
      trigger: { on: failsCheck, aim: subject }
      effects: [{ kind: rollAfresh, face: 20 }]

- name: { en: Thief, fr: Voleur }
  type: ability
  icon: robber
  tags: [rogueSubclass]
  advancement:
    steps:
      - { id: level3, at: 3, grant: [ability.fastHands, ability.secondStoryWork] }
      - { id: level9, at: 9, grant: [ability.supremeSneak] }
      - { id: level13, at: 13, grant: [ability.useMagicDevice] }
      - { id: level17, at: 17, grant: [ability.thiefsReflexes] }

- name: { en: Fast Hands, fr: Mains lestes }
  type: ability
  icon: hand
  automated: false
  notes:
    en: Picking a lock or a pocket, or using a magic item, is a Bonus Action too.
    fr: Crocheter une serrure, faire les poches ou utiliser un objet magique est aussi une action Bonus.
  traits: [{ kind: quickAction, actions: [utilize] }]

- name: { en: Second-Story Work, fr: Monte-en-l’air }
  type: ability
  icon: mountain-climbing
  traits:
    - { kind: grantedSpeed, mode: climb }
    - { kind: modifier, to: highJump, value: "max(0,@dex-@str)" }
    - { kind: modifier, to: longJump, value: "2*max(0,@dex-@str)" }

- name: { en: Supreme Sneak, fr: Furtivité suprême }
  type: ability
  icon: hidden
  automated: false
  notes:
    en: If you end the turn behind Three-Quarters or Total Cover, the GM leaves you hidden.
    fr: Si vous finissez le tour derrière un Abri supérieur ou total, le MJ vous laisse caché.
  traits:
    - kind: cunningStrike
      name: { en: Stealth Attack, fr: Attaque furtive }
      cost: 1
      effects:
        - kind: buff
          until: thisTurn
          name: { en: Stealth Attack, fr: Attaque furtive }
          onSelf: true
          traits: []

- name: { en: Use Magic Device, fr: Utilisation d’objets magiques }
  type: ability
  icon: crystal-wand
  automated: false
  notes:
    en: "Left to the GM: a 6 on a d6 saves an item’s charges; you can use any Spell Scroll, from level 2 with an Arcana check of DC 10 + its level."
    fr: "À la charge du MJ : un 6 sur un d6 épargne les charges d’un objet ; vous pouvez utiliser tout parchemin de sort, dès le niveau 2 avec un test d’Arcanes DD 10 + son niveau."
  traits: [{ kind: modifier, to: attunements, value: 1 }]

- name: { en: Thief’s Reflexes, fr: Réflexes de voleur }
  type: ability
  icon: stopwatch
  automated: false
  notes:
    en: In the first round of a fight you take a second turn, at your Initiative − 10.
    fr: Au premier round d’un combat, vous jouez un second tour, à votre Initiative − 10.
