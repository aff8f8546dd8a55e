- name: { en: "Charm Person", fr: Charme-personne }
  type: spell
  icon: charm
  level: 1
  notes:
    en: "Bard 1, sorcerer or wizard 1. The target sees you as a trusted friend. An attack by you or your allies ends it."
    fr: "Barde 1, ensorceleur ou magicien 1. La cible voit en vous un ami de confiance. Une attaque de votre part ou de vos alliés y met fin."
  actions:
    - nature: spell
      school: enchantment
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      descriptors: [charm, mindAffecting]
      save: { type: will }
      resistible: true
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - {
            id: threatened,
            name: { en: Target threatened by your side, fr: Cible menacée par votre camp },
            save: { type: will, dcBonus: -5 },
          }
      effects:
        - { kind: condition, id: charmed, duration: "@casterLevel hours", when: [foe:type:humanoid] }

- name: { en: "Remove Fear", fr: Regain d’assurance }
  type: spell
  icon: lion
  level: 1
  notes:
    en: "Bard 1, cleric 1."
    fr: "Barde 1, prêtre 1."
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1+floor(@casterLevel/4)
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: suppress, descriptors: [fear], duration: 10 minutes }
        - {
            kind: buff,
            duration: 10 minutes,
            traits: [{ kind: modifier, to: save, value: 4, type: morale, when: [descriptor:fear] }],
          }

- name: { en: "Acid Arrow", fr: Flèche acide }
  type: spell
  icon: acid-blob
  level: 2
  notes:
    en: "Sorcerer or wizard 2."
    fr: "Ensorceleur ou magicien 2."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic, material, focus]
      range: { type: long }
      maxTargets: 1
      descriptors: [acid]
      attack: { ranged: true, touch: true }
      effects:
        - { kind: recurringDamage, amount: 2d4, type: acid, rounds: "min(floor(@casterLevel/3),6)" }

- name: { en: "Lesser Restoration", fr: Restauration partielle }
  type: spell
  icon: heart-plus
  level: 2
  notes:
    en: "Cleric 2, druid 2, paladin 1. Takes 3 rounds to cast."
    fr: "Prêtre 2, druide 2, paladin 1. L’incantation prend 3 rounds."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      activation: long
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: restore, abilityDamage: one, amount: 1d4, penalties: one, fatigue: one }

- name: { en: "Remove Paralysis", fr: Délivrance de la paralysie }
  type: spell
  icon: breaking-chain
  level: 2
  notes:
    en: "Cleric 2, paladin 2."
    fr: "Prêtre 2, paladin 2."
  actions:
    - id: main
      name: { en: Remove Paralysis (one creature), fr: Délivrance de la paralysie (une créature) }
      nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: end, names: [paralyzed] }
    - id: two
      name: { en: Remove Paralysis (two creatures), fr: Délivrance de la paralysie (deux créatures) }
      nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 2
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: saveAgain, names: [paralyzed], bonus: 4 }
    - id: four
      name: { en: Remove Paralysis (up to four), fr: Délivrance de la paralysie (jusqu’à quatre) }
      nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 4
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: saveAgain, names: [paralyzed], bonus: 2 }

- name: { en: "Gaseous Form", fr: État gazeux }
  type: spell
  icon: fog
  level: 3
  notes:
    en: "Bard 3, sorcerer or wizard 3. The willing subject flies slowly, cannot run, and slips through cracks but not into liquid."
    fr: "Barde 3, ensorceleur ou magicien 3. Le sujet, consentant, vole lentement, ne peut pas courir et passe par les fissures, mais pas dans un liquide."
  actions:
    - nature: spell
      school: transmutation
      components: [somatic, material]
      range: { type: reach }
      maxTargets: 1
      effects:
        - {
            kind: condition,
            id: gaseous,
            duration: 2*@casterLevel minutes,
            traits: [{ kind: immunity, to: [poison, critical] }],
          }

- name: { en: "Remove Disease", fr: Guérison des maladies }
  type: spell
  icon: medicine-pills
  level: 3
  notes:
    en: "Cleric 3, druid 3, ranger 3."
    fr: "Prêtre 3, druide 3, rôdeur 3."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: fort, harmless: true }
      resistible: true
      effects:
        - { kind: restore, descriptors: [disease] }

- name: { en: "Confusion", fr: Confusion }
  type: spell
  icon: spiral-arrow
  level: 4
  notes:
    en: "Bard 3, sorcerer or wizard 4."
    fr: "Barde 3, ensorceleur ou magicien 4."
  actions:
    - nature: spell
      school: enchantment
      components: [verbal, somatic, material]
      range: { type: medium }
      descriptors: [compulsion, mindAffecting]
      area: { shape: burst, feet: 15 }
      save: { type: will }
      resistible: true
      effects:
        - { kind: condition, id: confused, duration: "@casterLevel rounds" }

- name: { en: "Neutralize Poison", fr: Neutralisation du poison }
  type: spell
  icon: poison-bottle
  level: 4
  notes:
    en: "Bard 4, cleric 4, druid 3, paladin 4, ranger 3. Damage already taken stays."
    fr: "Barde 4, prêtre 4, druide 3, paladin 4, rôdeur 3. Les dégâts déjà subis demeurent."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: restore, descriptors: [poison] }
        - { kind: buff, duration: 10*@casterLevel minutes, traits: [{ kind: immunity, to: [poison] }] }

- name: { en: "Polymorph", fr: Métamorphose }
  type: spell
  icon: transform
  level: 4
  notes:
    en: "Sorcerer or wizard 4. Touch a willing creature and name a form to the GM, or target a creature to take its form yourself."
    fr: "Ensorceleur ou magicien 4. Touchez une créature consentante et nommez une forme au MJ, ou ciblez une créature pour prendre vous-même sa forme."
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      descriptors: [polymorph]
      effects:
        - {
            kind: polymorph,
            form: named,
            maxHitDice: "min(@casterLevel,15)",
            heals: true,
            duration: "@casterLevel minutes",
          }
    - id: copy
      name: { en: Polymorph into the target’s form, fr: Métamorphose à l’image de la cible }
      nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: unlimited }
      maxTargets: 1
      effects:
        - {
            kind: polymorph,
            form: target,
            maxHitDice: "min(@casterLevel,15)",
            heals: true,
            duration: "@casterLevel minutes",
          }

- name: { en: "Restoration", fr: Restauration }
  type: spell
  icon: healing
  level: 4
  notes:
    en: "Cleric 4, paladin 4. Takes 3 rounds to cast, and 100 gp of diamond dust."
    fr: "Prêtre 4, paladin 4. L’incantation prend 3 rounds et 100 po de poudre de diamant."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      activation: long
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - {
            kind: restore,
            abilityDamage: all,
            abilityDrain: one,
            penalties: all,
            negativeLevels: true,
            lostLevels: one,
            within: "@casterLevel days",
            fatigue: all,
          }

- name: { en: "Dominate Person", fr: Domination }
  type: spell
  icon: puppet
  level: 5
  notes:
    en: "Bard 4, sorcerer or wizard 5. The target obeys any order that is not suicidal. An order against its nature, or a day without your attention, gives it a new save."
    fr: "Barde 4, ensorceleur ou magicien 5. La cible obéit à tout ordre qui n’est pas suicidaire. Un ordre contraire à sa nature, ou un jour sans votre attention, lui accorde une nouvelle sauvegarde."
  actions:
    - nature: spell
      school: enchantment
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      activation: full
      descriptors: [compulsion, mindAffecting]
      save: { type: will }
      resistible: true
      effects:
        - { kind: condition, id: dominated, duration: "@casterLevel days", when: [foe:type:humanoid] }

- name: { en: "Raise Dead", fr: Rappel à la vie }
  type: spell
  icon: angel-wings
  level: 5
  notes:
    en: "Cleric 5. Takes a minute to cast, 5,000 gp of diamonds, and the whole body."
    fr: "Prêtre 5. L’incantation prend une minute et demande 5 000 po de diamants, ainsi que le corps entier."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic, material, focus]
      range: { type: reach }
      maxTargets: 1
      activation: long
      effects:
        - { kind: raise, within: "@casterLevel days" }

- name: { en: "Greater Restoration", fr: Restauration suprême }
  type: spell
  icon: holy-grail
  level: 7
  notes:
    en: "Cleric 7. Takes 10 minutes to cast, and 500 XP."
    fr: "Prêtre 7. L’incantation prend 10 minutes et 500 PX."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      activation: long
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - {
            kind: restore,
            abilityDamage: all,
            abilityDrain: all,
            penalties: all,
            negativeLevels: true,
            lostLevels: all,
            within: "@casterLevel weeks",
            fatigue: all,
          }
        - { kind: end, names: [confused], when: [foe:confused] }

- name: { en: "Resurrection", fr: Résurrection }
  type: spell
  icon: ankh
  level: 7
  notes:
    en: "Cleric 7. Takes 10 minutes to cast, 10,000 gp of diamonds, and some part of the body."
    fr: "Prêtre 7. L’incantation prend 10 minutes et demande 10 000 po de diamants, ainsi qu’une partie du corps."
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic, material, focus]
      range: { type: reach }
      maxTargets: 1
      activation: long
      effects:
        - { kind: raise, fully: true, within: 3650*@casterLevel days }
