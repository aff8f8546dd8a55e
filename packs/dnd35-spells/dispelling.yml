- name: { en: Dispel Magic, fr: Dissipation de la magie }
  type: spell
  icon: magic-swirl
  level: 3
  automated: false
  notes:
    en: "Bard, cleric, paladin, sorcerer or wizard 3, druid 4. Left to the GM: counterspelling, and suppressing an item."
    fr: "Barde, prêtre, paladin, ensorceleur ou magicien 3, druide 4. À la charge du MJ : contresort et neutralisation d’un objet."
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)" }]
    - id: area
      name: { en: Dispel Magic (area), fr: Dissipation de la magie (zone) }
      nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)" }]

- name: { en: Greater Dispel Magic, fr: Dissipation suprême }
  type: spell
  icon: magic-swirl
  level: 6
  automated: false
  notes:
    en: "Bard 5, cleric, druid, sorcerer or wizard 6. Left to the GM: counterspelling, suppressing an item, and curses."
    fr: "Barde 5, prêtre, druide, ensorceleur ou magicien 6. À la charge du MJ : contresort, neutralisation d’un objet et malédictions."
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      effects: [{ kind: dispel, bonus: "min(@casterLevel,20)" }]
    - id: area
      name: { en: Greater Dispel Magic (area), fr: Dissipation suprême (zone) }
      nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      effects: [{ kind: dispel, bonus: "min(@casterLevel,20)" }]

- name: { en: Mage’s Disjunction, fr: Disjonction }
  type: spell
  icon: shatter
  level: 9
  automated: false
  notes:
    en: "Sorcerer or wizard 9. Left to the GM: each magic item’s Will save, unless an antimagic field that holds shelters it, and artifacts."
    fr: "Ensorceleur ou magicien 9. À la charge du MJ : le jet de Volonté de chaque objet magique, sauf s’il est à l’abri d’une zone d’antimagie qui a tenu, et les artefacts."
  actions:
    - nature: spell
      school: abjuration
      components: [verbal]
      range: { type: close }
      area: { shape: burst, feet: 40 }
      effects: [{ kind: dispel, disjoins: true }]
