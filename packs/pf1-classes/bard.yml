- name: { en: Bardic performance, fr: Représentation bardique }
  type: ability
  icon: lyre
  notes:
    en: Songs for all allies reach 60 ft.
    fr: Les chants destinés à tous les alliés portent à 18 m.
  traits:
    - { kind: resource, id: performance, max: 2+2*@classLevel+@cha }
    - { kind: quickens, activation: move, when: ["@classLevel>=7", tag:performance] }
    - { kind: quickens, activation: swift, when: ["@classLevel>=13", tag:performance] }

- name: { en: Bardic knowledge, fr: Savoir bardique }
  type: ability
  icon: scroll-unfurled
  traits:
    - { kind: modifier, to: skill.knowledgeArcana, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeDungeoneering, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeGeography, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeHistory, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeLocal, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeNature, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeNobility, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgePlanes, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeReligion, value: "max(1,floor(@classLevel/2))" }
    - { kind: modifier, to: skill.knowledgeEngineering, value: "max(1,floor(@classLevel/2))" }

- name: { en: Countersong, fr: Contre-chant }
  type: ability
  icon: sound-waves
  tags: [performance]
  automated: false
  notes:
    en: Creatures within 30 ft may use your Perform check as their save against magic that relies on sound or speech.
    fr: Les créatures à 9 m ou moins peuvent prendre votre test de Représentation comme sauvegarde contre la magie fondée sur le son ou la parole.
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: personal }
      descriptors: [mindAffecting, performance]
      effects: [{ kind: spend, resource: performance }, { kind: buff, onSelf: true, traits: [] }]

- name: { en: Distraction, fr: Distraction }
  type: ability
  icon: drama-masks
  tags: [performance]
  automated: false
  notes:
    en: Creatures within 30 ft may use your Perform check as their save against figments and patterns.
    fr: Les créatures à 9 m ou moins peuvent prendre votre test de Représentation comme sauvegarde contre les chimères et les mirages.
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: personal }
      descriptors: [mindAffecting, performance]
      effects: [{ kind: spend, resource: performance }, { kind: buff, onSelf: true, traits: [] }]

- name: { en: Fascinate, fr: Fascination }
  type: ability
  icon: psychic-waves
  tags: [performance]
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: fixed, feet: 90 }
      descriptors: [mindAffecting, performance]
      school: enchantment
      maxTargets: floor((@classLevel+2)/3)
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha }
      immunity: 1 day
      effects:
        - { kind: spend, resource: performance }
        - { kind: buff, onSelf: true, traits: [] }
        - { kind: condition, id: fascinated, endsOn: [wound, attacked] }

- name: { en: Inspire courage, fr: Inspiration vaillante }
  type: ability
  icon: musical-notes
  tags: [performance]
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: personal }
      descriptors: [mindAffecting, performance]
      effects:
        - { kind: spend, resource: performance }
        - kind: zone
          follows: true
          feet: 60
          affects: allies
          traits:
            - { kind: modifier, to: attack, value: 1+floor((@classLevel+1)/6), type: competence }
            - { kind: modifier, to: damage, value: 1+floor((@classLevel+1)/6), type: competence }
            - kind: modifier
              to: save
              value: 1+floor((@classLevel+1)/6)
              type: morale
              when: [descriptor:charm|descriptor:fear]

- name: { en: Inspire competence, fr: Inspiration talentueuse }
  type: ability
  icon: musical-score
  tags: [performance]
  notes: { en: For one skill of an ally., fr: Pour une compétence d’un allié. }
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: fixed, feet: 30 }
      descriptors: [mindAffecting, performance]
      maxTargets: 1
      effects:
        - { kind: spend, resource: performance }
        - { kind: buff, onSelf: true, traits: [] }
        - kind: buff
          traits: [{ kind: modifier, to: skill, value: 2+floor((@classLevel-3)/4), type: competence }]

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
      descriptors: [mindAffecting, compulsion, language, performance]
      school: enchantment
      range: { type: fixed, feet: 90 }
      maxTargets: 1+20*min(1,floor(@classLevel/18))
      affects: [foe:fascinated]
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha }
      effects: [{ kind: buff, traits: [], duration: "@classLevel hours" }]

- name: { en: Dirge of doom, fr: Chant funeste }
  type: ability
  icon: death-note
  tags: [performance]
  automated: false
  notes:
    en: "It never makes the shaken frightened: the GM sets that aside."
    fr: "Il ne rend jamais effrayée une créature secouée : le MJ y veille."
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: personal }
      descriptors: [mindAffecting, fear, performance]
      effects:
        - { kind: spend, resource: performance }
        - { kind: zone, follows: true, feet: 30, affects: enemies, conditions: [shaken] }

- name: { en: Inspire greatness, fr: Inspiration glorieuse }
  type: ability
  icon: trumpet-flag
  tags: [performance]
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: fixed, feet: 30 }
      descriptors: [mindAffecting, performance]
      maxTargets: floor((@classLevel-6)/3)
      effects:
        - { kind: spend, resource: performance }
        - { kind: buff, onSelf: true, traits: [] }
        - { kind: tempHp, amount: 2d10+2*@foe.con }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 2, type: competence }
            - { kind: modifier, to: save.fort, value: 1, type: competence }

- name: { en: Soothing performance, fr: Représentation apaisante }
  type: ability
  icon: harp
  actions:
    - nature: su
      activation: long
      time: 4 rounds
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: allies }
      effects:
        - { kind: spend, resource: performance, amount: 4 }
        - { kind: heal, amount: 3d8+@classLevel }
        - { kind: end, names: [fatigued, sickened, shaken] }

- name: { en: Frightening tune, fr: Mélodie effrayante }
  type: ability
  icon: terror
  tags: [performance]
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: sp
      range: { type: personal }
      descriptors: [mindAffecting, fear, performance]
      casterLevel: "@classLevel"
      area: { shape: burst, feet: 30, affects: enemies }
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha }
      immunity: 1 day
      effects:
        - { kind: spend, resource: performance }
        - { kind: buff, onSelf: true, traits: [] }
        - { kind: condition, id: frightened }

- name: { en: Inspire heroics, fr: Inspiration héroïque }
  type: ability
  icon: laurel-crown
  tags: [performance]
  traits:
    - kind: ongoing
      resource: performance
      group: performance
      until: [self:unconscious|self:stunned|self:paralyzed|self:dazed]
  actions:
    - nature: su
      range: { type: fixed, feet: 30 }
      descriptors: [mindAffecting, performance]
      maxTargets: floor((@classLevel-12)/3)
      effects:
        - { kind: spend, resource: performance }
        - { kind: buff, onSelf: true, traits: [] }
        - kind: buff
          traits:
            - { kind: modifier, to: save, value: 4, type: morale }
            - { kind: modifier, to: ac, value: 4, type: dodge }

- name: { en: Deadly performance, fr: Représentation mortelle }
  type: ability
  icon: reaper-scythe
  actions:
    - nature: su
      activation: full
      descriptors: [mindAffecting, death, performance]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha, onSuccess: partial }
      immunity: 1 day
      effects:
        - { kind: spend, resource: performance }
        - { kind: death, when: ["!saved"] }
        - { kind: condition, id: staggered, duration: 1d4 rounds, when: [saved] }

- name: { en: Versatile performance, fr: Polyvalence artistique }
  type: ability
  icon: juggler
  automated: false
  notes:
    en: At levels 2, 6, 10, 14 and 18, one kind of Perform stands in for two related skills.
    fr: Aux niveaux 2, 6, 10, 14 et 18, une forme de Représentation remplace deux compétences voisines.

- name: { en: Well-versed, fr: Érudition }
  type: ability
  icon: book-cover
  traits:
    - kind: modifier
      to: save
      value: 4
      when: [descriptor:performance|descriptor:sonic|descriptor:language]

- name: { en: Lore master, fr: Maître du savoir }
  type: ability
  icon: bookshelf
  automated: false
  notes:
    en: You can take 10 on a trained Knowledge, and take 20 once a day (twice at level 11, three times at 17).
    fr: Vous pouvez faire 10 en Connaissances maîtrisées, et 20 une fois par jour (deux au niveau 11, trois au 17).

- name: { en: Jack-of-all-trades, fr: Touche-à-tout }
  type: ability
  icon: swiss-army-knife
  automated: false
  notes:
    en: You can use any skill untrained and, from level 19, always take 10.
    fr: Vous pouvez utiliser toute compétence sans formation et, dès le niveau 19, toujours faire 10.
  traits:
    - kind: classSkills
      skills: [disableDevice, fly, handleAnimal, heal, ride, survival, swim]
      when: ["@classLevel>=16"]
