- name: { en: Ring of Animal Influence, fr: Anneau d’influence animale }
  type: gear
  icon: ring
  price: 4000
  automated: false
  notes:
    en: Each spell’s own notes apply.
    fr: Les notes de chaque sort s’appliquent.
  tags: [magic]
  traits:
    - { kind: charges, max: 3, dice: 1, sides: 3 }
    - { kind: itemPower, action: animalFriendship, charges: 1, dc: 13 }
    - { kind: itemPower, action: fear, charges: 1, dc: 13 }
    - { kind: itemPower, action: speakWithAnimals, charges: 1 }
  actions:
    - { from: spell.animalFriendship }
    - { from: spell.fear, affects: [foe:type:beast] }
    - { from: spell.speakWithAnimals }

- name: { en: Ring of Djinni Summoning, fr: Anneau de convocation de djinn }
  type: gear
  icon: ring
  price: 200000
  notes:
    en: "It is always the same djinni; if it dies, so does the ring."
    fr: "C’est toujours le même djinn ; s’il meurt, l’anneau s’éteint."
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }
      recharge: 24 hours
      effects: [{ kind: summon, creatures: [{ key: djinni, name: { en: Djinni, fr: Djinn } }] }]

- name: { en: Ring of Evasion, fr: Anneau d’esquive totale }
  type: gear
  icon: ring
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: reaction
      range: { type: personal }
      trigger: { on: failsSave, when: [ability:dex], aim: subject }
      effects: [{ kind: succeed }]

- name: { en: Ring of Feather Falling, fr: Anneau de feuille morte }
  type: gear
  icon: ring
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: immunity, to: [bludgeoning], when: [tag:falling] }]

- name: { en: Ring of Free Action, fr: Anneau d’action libre }
  type: gear
  icon: ring
  price: 4000
  automated: false
  notes:
    en: Magic cannot slow you either.
    fr: La magie ne vous ralentit pas non plus.
  tags: [magic, attunement]
  traits: [{ kind: quality, id: sureFooted }, { kind: immunity, to: [paralyzed, restrained], when: [magical] }]

- name: { en: Ring of Invisibility, fr: Anneau d’invisibilité }
  type: gear
  icon: ring
  price: 200000
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: condition, id: invisible }]
    - id: appear
      nature: su
      activation: bonus
      range: { type: personal }
      name: { en: Reappear, fr: Réapparaître }
      effects: [{ kind: end, names: [invisible] }]

- name: { en: Ring of Jumping, fr: Anneau de saut }
  type: gear
  icon: ring
  price: 400
  automated: false
  notes:
    en: "Once a turn, leap 30 ft for 10 ft of movement."
    fr: "Une fois par tour, bondissez de 9 m pour 3 m de déplacement."
  tags: [magic, attunement]
  actions:
    - { from: spell.jump, range: { type: personal }, maxTargets: null, willing: null, needsSight: null }

- name: { en: Ring of Mind Shielding, fr: Anneau de barrière mentale }
  type: gear
  icon: ring
  price: 400
  automated: false
  notes:
    en: "No magic reads your thoughts, lies, alignment or type, and telepathy needs your leave. It can hide from sight, and shelters your soul if you die."
    fr: "Aucune magie ne lit vos pensées, mensonges, alignement ni type, et la télépathie exige votre accord. Il peut se cacher aux regards, et abrite votre âme si vous mourez."
  tags: [magic, attunement]

- name: { en: Ring of Protection, fr: Anneau de protection }
  type: gear
  icon: ring
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: ac, value: 1 }, { kind: modifier, to: save, value: 1 }]

- name: { en: Ring of Regeneration, fr: Anneau de régénération }
  type: gear
  icon: ring
  price: 40000
  automated: false
  notes:
    en: Use it every 10 minutes. Lost limbs grow back in 1d6 + 1 days.
    fr: Utilisez-le toutes les 10 minutes. Les membres perdus repoussent en 1d6 + 1 jours.
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      recharge: 10 minutes
      when: ["@hp>=1"]
      effects: [{ kind: heal, amount: 1d6 }]

- name: { en: Ring of Resistance (acid), fr: Anneau de résistance (acide) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [acid] }]

- name: { en: Ring of Resistance (cold), fr: Anneau de résistance (froid) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [cold] }]

- name: { en: Ring of Resistance (fire), fr: Anneau de résistance (feu) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [fire] }]

- name: { en: Ring of Resistance (force), fr: Anneau de résistance (force) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [force] }]

- name: { en: Ring of Resistance (lightning), fr: Anneau de résistance (foudre) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [lightning] }]

- name: { en: Ring of Resistance (necrotic), fr: Anneau de résistance (nécrotique) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [necrotic] }]

- name: { en: Ring of Resistance (poison), fr: Anneau de résistance (poison) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [poison] }]

- name: { en: Ring of Resistance (psychic), fr: Anneau de résistance (psychique) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [psychic] }]

- name: { en: Ring of Resistance (radiant), fr: Anneau de résistance (radiant) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [radiant] }]

- name: { en: Ring of Resistance (thunder), fr: Anneau de résistance (tonnerre) }
  type: gear
  icon: ring
  price: 4000
  tags: [magic]
  traits: [{ kind: resistance, to: [thunder] }]

- name: { en: Ring of Spell Storing, fr: Anneau de stockage de sorts }
  type: gear
  icon: ring
  price: 4000
  automated: false
  notes:
    en: "It keeps five levels of spells cast into it. Its wearer casts each once, with the first caster’s slot, DC and attack."
    fr: "Il garde cinq niveaux de sorts lancés en lui. Son porteur lance chacun une fois, avec l’emplacement, le DD et l’attaque du premier lanceur."
  tags: [magic, attunement]

- name: { en: Ring of Spell Turning, fr: Anneau de renvoi des sorts }
  type: gear
  icon: ring
  price: 200000
  automated: false
  notes:
    en: "A save against a spell up to level 7 voids it; if it was aimed at you alone, a Reaction turns it on its caster."
    fr: "Une sauvegarde réussie annule un sort jusqu’au niveau 7 ; s’il ne visait que vous, une Réaction le renvoie à son lanceur."
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [save], when: [kind:spell] }]

- name: { en: Ring of Swimming, fr: Anneau de nage }
  type: gear
  icon: ring
  price: 400
  tags: [magic]
  traits: [{ kind: grantedSpeed, mode: swim, feet: 40 }]

- name: { en: Ring of Telekinesis, fr: Anneau de télékinésie }
  type: gear
  icon: ring
  price: 40000
  automated: false
  notes:
    en: See the spell Telekinesis.
    fr: Voir le sort Télékinésie.
  tags: [magic, attunement]
  actions:
    - { from: spell.telekinesis }

- name: { en: Ring of the Ram, fr: Anneau du bélier }
  type: gear
  icon: ring
  price: 4000
  notes:
    en: Against an object it makes a Strength check at +5 a charge.
    fr: "Contre un objet, il fait un test de Force à +5 par charge."
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      attack: { ranged: true, total: 7 }
      inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 2 }]
      effects: [{ kind: damage, amount: (2+2*@input.extra)d10, type: force }, { kind: push, feet: 5+5*@input.extra }]

- name: { en: Ring of Three Wishes, fr: Anneau de triple souhait }
  type: gear
  icon: ring
  price: 200000
  automated: false
  notes:
    en: See the spell Wish.
    fr: Voir le sort Souhait.
  tags: [magic]
  traits: [{ kind: charges, max: 3 }, { kind: itemPower, action: wish, charges: 1 }]
  actions:
    - { from: spell.wish }

- name: { en: Ring of Warmth, fr: Anneau de chaleur constante }
  type: gear
  icon: ring
  price: 400
  notes:
    en: Freezing weather does not harm you.
    fr: Le grand froid ne vous fait rien.
  tags: [magic, attunement]
  traits: [{ kind: damageWard, type: cold, dice: 2, sides: 8 }]

- name: { en: Ring of Water Walking, fr: Anneau de marche sur l’eau }
  type: gear
  icon: ring
  price: 400
  automated: false
  notes:
    en: Any liquid bears you like firm ground.
    fr: Tout liquide vous porte comme un sol ferme.
  tags: [magic]
  actions:
    - { from: spell.waterWalk, range: { type: personal }, maxTargets: null, willing: null, needsSight: null }

- name: { en: Ring of X-ray Vision, fr: Anneau de rayons X }
  type: gear
  icon: ring
  price: 4000
  automated: false
  notes:
    en: "You see 30 ft through a foot of stone, an inch of metal or 3 ft of wood or earth, but not lead. Each further use before a Long Rest risks Exhaustion (DC 15 Constitution save)."
    fr: "Vous voyez sur 9 m à travers la pierre (30 cm), le métal (2,5 cm), le bois ou la terre (90 cm), mais pas le plomb. Chaque autre usage avant un Repos long risque l’Épuisement (Constitution DD 15)."
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: buff, traits: [], duration: 1 minute }]
