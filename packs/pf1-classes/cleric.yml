- name: { en: Positive energy, fr: Énergie positive }
  type: ability
  icon: sunbeams
  tags: [clericEnergy]
  traits: [{ kind: convertsSpells, classId: cleric, tag: cure }]
  advancement: { steps: [{ grant: [ability.channelPositiveEnergy] }] }

- name: { en: Negative energy, fr: Énergie négative }
  type: ability
  icon: evil-moon
  tags: [clericEnergy]
  traits: [{ kind: convertsSpells, classId: cleric, tag: inflict }]
  advancement: { steps: [{ grant: [ability.channelNegativeEnergy] }] }

- name: { en: Channel positive energy, fr: Canalisation d’énergie positive }
  type: ability
  icon: sun-radiations
  actions:
    - id: heal
      name: { en: "Channel: heal the living", fr: "Canalisation : soigner les vivants" }
      nature: su
      descriptors: [channel, positive]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: all }
      affects: [foe:state:living, "!foe:quality:negativeEnergyAffinity"]
      effects: [{ kind: spend, resource: channel }, { kind: heal, amount: (floor((@classLevel+1)/2))d6 }]
    - id: harm
      name: { en: "Channel: harm the undead", fr: "Canalisation : blesser les morts-vivants" }
      nature: su
      descriptors: [channel, positive]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: others }
      affects: [foe:type:undead|foe:quality:negativeEnergyAffinity]
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects:
        - { kind: spend, resource: channel }
        - { kind: damage, amount: (floor((@classLevel+1)/2))d6, type: untyped }

- name: { en: Channel negative energy, fr: Canalisation d’énergie négative }
  type: ability
  icon: death-zone
  actions:
    - id: heal
      name: { en: "Channel: heal the undead", fr: "Canalisation : soigner les morts-vivants" }
      nature: su
      descriptors: [channel, negative]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: all }
      affects: [foe:type:undead|foe:quality:negativeEnergyAffinity]
      effects: [{ kind: spend, resource: channel }, { kind: heal, amount: (floor((@classLevel+1)/2))d6 }]
    - id: harm
      name: { en: "Channel: harm the living", fr: "Canalisation : blesser les vivants" }
      nature: su
      descriptors: [channel, negative]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: others }
      affects: [foe:state:living, "!foe:quality:negativeEnergyAffinity"]
      save: { type: will, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects:
        - { kind: spend, resource: channel }
        - { kind: damage, amount: (floor((@classLevel+1)/2))d6, type: untyped }
