- name: { en: Bardic music, fr: Musique de barde }
  type: ability
  icon: lyre
  notes:
    en: Each song needs as many ranks in Perform as its level + 2.
    fr: Chaque chant demande un degré de maîtrise en Représentation égal à son niveau + 2.
  traits: [{ kind: resource, id: music, max: "@classLevel" }]

- name: { en: Bardic knowledge, fr: Savoir bardique }
  type: ability
  icon: scroll-unfurled
  automated: false
  notes:
    en: Recalls lore with d20 + bard level + Intelligence modifier.
    fr: Se souvient d’une légende avec d20 + niveau de barde + modificateur d’Intelligence.

- name: { en: Countersong, fr: Contre-chant }
  type: ability
  icon: sound-waves
  automated: false
  notes:
    en: Each round, creatures within 30 ft may use your Perform check as their save against magic that relies on sound or speech.
    fr: Chaque round, les créatures à 9 m ou moins peuvent prendre votre test de Représentation comme sauvegarde contre la magie fondée sur le son ou la parole.
  actions:
    - nature: su
      range: { type: personal }
      duration: { time: 10 rounds, dismissible: true }
      effects: [{ kind: spend, resource: music }]

- name: { en: Fascinate, fr: Fascination }
  type: ability
  icon: psychic-waves
  notes:
    en: "Enter your Perform check: it is the DC. An obvious threat ends it."
    fr: "Saisissez votre test de Représentation : c’est le DD. Une menace évidente y met fin."
  actions:
    - nature: sp
      casterLevel: "@classLevel"
      descriptors: [mindAffecting]
      school: enchantment
      range: { type: fixed, feet: 90 }
      maxTargets: floor((@classLevel+2)/3)
      inputs: [{ id: check, name: { en: Perform check, fr: Test de Représentation }, initial: 15 }]
      save: { type: will, dc: "@input.check" }
      immunity: 1 day
      duration: { time: "@classLevel rounds", concentration: true }
      effects: [{ kind: spend, resource: music }, { kind: condition, id: fascinated, endsOn: [wound, attacked] }]

- name: { en: Inspire courage, fr: Inspiration vaillante }
  type: ability
  icon: musical-notes
  notes:
    en: Allies within 60 ft are taken to hear you. It lasts until you end it, and 5 rounds more.
    fr: Les alliés à 18 m ou moins sont censés vous entendre. Dure jusqu’à ce que vous y mettiez fin, puis 5 rounds.
  traits:
    - kind: ongoing
      until: [self:unconscious]
      afterwards:
        - kind: zone
          follows: true
          feet: 60
          affects: allies
          traits:
            - { kind: modifier, to: attack, value: "1+max(0,floor((@classLevel-2)/6))", type: morale }
            - { kind: modifier, to: damage, value: "1+max(0,floor((@classLevel-2)/6))", type: morale }
            - kind: modifier
              to: save
              value: 1+max(0,floor((@classLevel-2)/6))
              type: morale
              when: [descriptor:charm|descriptor:fear]
          duration: 5 rounds
  actions:
    - nature: su
      descriptors: [mindAffecting]
      range: { type: personal }
      effects:
        - { kind: spend, resource: music }
        - kind: zone
          follows: true
          feet: 60
          affects: allies
          traits:
            - { kind: modifier, to: attack, value: "1+max(0,floor((@classLevel-2)/6))", type: morale }
            - { kind: modifier, to: damage, value: "1+max(0,floor((@classLevel-2)/6))", type: morale }
            - kind: modifier
              to: save
              value: 1+max(0,floor((@classLevel-2)/6))
              type: morale
              when: [descriptor:charm|descriptor:fear]

- name: { en: Inspire competence, fr: Inspiration talentueuse }
  type: ability
  icon: musical-score
  notes: { en: For one skill of an ally., fr: Pour une compétence d’un allié. }
  actions:
    - nature: su
      descriptors: [mindAffecting]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      duration: { time: 2 minutes, concentration: true }
      effects:
        - { kind: spend, resource: music }
        - { kind: buff, traits: [{ kind: modifier, to: skill, value: 2, type: competence }] }

- name: { en: Suggestion (bardic), fr: Suggestion (barde) }
  key: bardicSuggestion
  type: ability
  icon: convince
  automated: false
  notes:
    en: On a creature that you have fascinated; from level 18, on all of them. The GM rules on what it does.
    fr: Sur une créature que vous avez fascinée ; dès le niveau 18, sur toutes. Le MJ décide de ce qu’elle fait.
  actions:
    - nature: sp
      casterLevel: "@classLevel"
      descriptors: [mindAffecting, compulsion, language]
      school: enchantment
      range: { type: fixed, feet: 90 }
      maxTargets: 1+20*min(1,floor(@classLevel/18))
      affects: [foe:fascinated]
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha }
      effects: [{ kind: buff, traits: [], duration: "@classLevel hours" }]

- name: { en: Inspire greatness, fr: Inspiration glorieuse }
  type: ability
  icon: trumpet-flag
  notes:
    en: "It lasts while you sing, and 5 rounds more: its time starts at 1 minute, and you can change it."
    fr: "Dure tant que vous chantez, puis 5 rounds : sa durée est d’abord de 1 minute, et vous pouvez la modifier."
  actions:
    - nature: su
      descriptors: [mindAffecting]
      range: { type: fixed, feet: 30 }
      maxTargets: floor((@classLevel-6)/3)
      duration: { time: 1 minute, dismissible: true }
      effects:
        - { kind: spend, resource: music }
        - { kind: tempHp, amount: 2d10+2*@foe.con }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 2, type: competence }
            - { kind: modifier, to: save.fort, value: 1, type: competence }

- name: { en: Song of freedom, fr: Chant de liberté }
  type: ability
  icon: breaking-chain
  automated: false
  notes:
    en: A minute of song works on another as break enchantment does.
    fr: Une minute de chant agit sur autrui comme annulation d’enchantement.
  actions:
    - nature: sp
      casterLevel: "@classLevel"
      activation: long
      time: 1 minute
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      effects: [{ kind: spend, resource: music }, { kind: dispel }]

- name: { en: Inspire heroics, fr: Inspiration héroïque }
  type: ability
  icon: laurel-crown
  notes:
    en: "It lasts while you sing, and 5 rounds more: its time starts at 1 minute, and you can change it."
    fr: "Dure tant que vous chantez, puis 5 rounds : sa durée est d’abord de 1 minute, et vous pouvez la modifier."
  actions:
    - nature: su
      descriptors: [mindAffecting]
      range: { type: fixed, feet: 30 }
      maxTargets: floor((@classLevel-12)/3)
      duration: { time: 1 minute, dismissible: true }
      effects:
        - { kind: spend, resource: music }
        - kind: buff
          traits:
            - { kind: modifier, to: save, value: 4, type: morale }
            - { kind: modifier, to: ac, value: 4, type: dodge }
