- name: { en: Positive energy, fr: Énergie positive }
  type: ability
  icon: sunbeams
  tags: [clericEnergy]
  traits: [{ kind: convertsSpells, classId: cleric, tag: cure }]
  advancement:
    steps:
      - { grant: [ability.channelPositiveEnergy] }
      - { id: cureLightWounds, at: 1, grant: [spell.cureLightWounds] }
      - { id: cureModerateWounds, at: 3, grant: [spell.cureModerateWounds] }
      - { id: cureSeriousWounds, at: 5, grant: [spell.cureSeriousWounds] }
      - { id: cureCriticalWounds, at: 7, grant: [spell.cureCriticalWounds] }
      - { id: massCureLightWounds, at: 9, grant: [spell.massCureLightWounds] }
      - { id: massCureModerateWounds, at: 11, grant: [spell.massCureModerateWounds] }
      - { id: massCureSeriousWounds, at: 13, grant: [spell.massCureSeriousWounds] }
      - { id: massCureCriticalWounds, at: 15, grant: [spell.massCureCriticalWounds] }

- name: { en: Negative energy, fr: Énergie négative }
  type: ability
  icon: evil-moon
  tags: [clericEnergy]
  traits: [{ kind: convertsSpells, classId: cleric, tag: inflict }]
  advancement:
    steps:
      - { grant: [ability.channelNegativeEnergy] }
      - { id: inflictLightWounds, at: 1, grant: [spell.inflictLightWounds] }
      - { id: inflictModerateWounds, at: 3, grant: [spell.inflictModerateWounds] }
      - { id: inflictSeriousWounds, at: 5, grant: [spell.inflictSeriousWounds] }
      - { id: inflictCriticalWounds, at: 7, grant: [spell.inflictCriticalWounds] }
      - { id: massInflictLightWounds, at: 9, grant: [spell.massInflictLightWounds] }
      - { id: massInflictModerateWounds, at: 11, grant: [spell.massInflictModerateWounds] }
      - { id: massInflictSeriousWounds, at: 13, grant: [spell.massInflictSeriousWounds] }
      - { id: massInflictCriticalWounds, at: 15, grant: [spell.massInflictCriticalWounds] }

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
