- name: { en: Cognizance crystal (5 points), fr: Cristal condensateur (5 points) }
  key: cognizanceCrystal5
  type: gear
  icon: crystal-cluster
  price: 9000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 5 }]

- name: { en: Dorje of crystal shard, fr: Dorjé d’éclat de cristal }
  type: gear
  icon: crystal-wand
  price: 750
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - &crystalShard
      nature: power
      level: 1
      school: metacreativity
      lists: [{ list: psionWilder, level: 1 }]
      range: { type: close }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing }]

- name: { en: Power stone of crystal shard, fr: Pierre psionique d’éclat de cristal }
  type: gear
  icon: gem-pendant
  price: 25
  traits: [{ kind: storedPower, item: stone }]
  actions: [*crystalShard]
