- name: { en: Summon Monster I, fr: Convocation de monstres I }
  type: spell
  icon: wolf-howl
  level: 1
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster II, fr: Convocation de monstres II }
  type: spell
  icon: wolf-howl
  level: 2
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster III, fr: Convocation de monstres III }
  type: spell
  icon: wolf-howl
  level: 3
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster IV, fr: Convocation de monstres IV }
  type: spell
  icon: wolf-howl
  level: 4
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster IX, fr: Convocation de monstres IX }
  type: spell
  icon: wolf-howl
  level: 9
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: chaosDomain, level: 9 }
        - { list: cleric, level: 9 }
        - { list: evilDomain, level: 9 }
        - { list: goodDomain, level: 9 }
        - { list: lawDomain, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster V, fr: Convocation de monstres V }
  type: spell
  icon: wolf-howl
  level: 5
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster VI, fr: Convocation de monstres VI }
  type: spell
  icon: wolf-howl
  level: 6
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster VII, fr: Convocation de monstres VII }
  type: spell
  icon: wolf-howl
  level: 7
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: cleric, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Monster VIII, fr: Convocation de monstres VIII }
  type: spell
  icon: wolf-howl
  level: 8
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: cleric, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally I, fr: Convocation d’alliés naturels I }
  type: spell
  icon: wolf-howl
  level: 1
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally II, fr: Convocation d’alliés naturels II }
  type: spell
  icon: wolf-howl
  level: 2
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally III, fr: Convocation d’alliés naturels III }
  type: spell
  icon: wolf-howl
  level: 3
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally IV, fr: Convocation d’alliés naturels IV }
  type: spell
  icon: wolf-howl
  level: 4
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: animalDomain, level: 4 }, { list: druid, level: 4 }, { list: ranger, level: 4 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally IX, fr: Convocation d’alliés naturels IX }
  type: spell
  icon: wolf-howl
  level: 9
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 9 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally V, fr: Convocation d’alliés naturels V }
  type: spell
  icon: wolf-howl
  level: 5
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 5 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally VI, fr: Convocation d’alliés naturels VI }
  type: spell
  icon: wolf-howl
  level: 6
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally VII, fr: Convocation d’alliés naturels VII }
  type: spell
  icon: wolf-howl
  level: 7
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 7 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Summon Nature’s Ally VIII, fr: Convocation d’alliés naturels VIII }
  type: spell
  icon: wolf-howl
  level: 8
  tags: [naturesAlly]
  automated: false
  notes: { en: Place the creatures yourself., fr: Placez vous-même les créatures. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: animalDomain, level: 8 }, { list: druid, level: 8 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
