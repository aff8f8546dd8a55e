- name: { en: Light, fr: Lumière }
  type: spell
  icon: candle-flame
  level: 0
  notes:
    en: "Bard 0, cleric 0, druid 0, sorcerer or wizard 0. Target whoever carries the object."
    fr: "Barde 0, prêtre 0, druide 0, ensorceleur ou magicien 0. Ciblez le porteur de l’objet."
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      components: [verbal, material]
      range: { type: reach }
      maxTargets: 1
      effects:
        - kind: buff
          duration: "10*@casterLevel minutes"
          traits: [{ kind: light, bright: 20, dim: 40 }]

- name: { en: Continual Flame, fr: Flamme éternelle }
  type: spell
  icon: small-fire
  level: 2
  notes:
    en: "Cleric 3, sorcerer or wizard 2. Costs 50 gp of ruby dust. Target whoever carries the object."
    fr: "Prêtre 3, ensorceleur ou magicien 2. Coûte 50 po de poudre de rubis. Ciblez le porteur de l’objet."
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      effects:
        - kind: buff
          traits: [{ kind: light, bright: 20, dim: 40 }]

- name: { en: Daylight, fr: Lumière du jour }
  type: spell
  icon: sun
  level: 3
  automated: false
  notes:
    en: "Bard 3, cleric 3, druid 3, paladin 3, sorcerer or wizard 3. Target whoever carries the object. Left to the GM: light sensitivity, and cancelling magical darkness."
    fr: "Barde 3, prêtre 3, druide 3, paladin 3, ensorceleur ou magicien 3. Ciblez le porteur de l’objet. Laissés au MJ : la sensibilité à la lumière et l’annulation des ténèbres magiques."
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      effects:
        - kind: buff
          duration: "10*@casterLevel minutes"
          traits: [{ kind: light, bright: 60, dim: 120 }]

- name: { en: True Seeing, fr: Vision lucide }
  type: spell
  icon: all-seeing-eye
  level: 6
  automated: false
  notes:
    en: "Cleric 5, druid 7, sorcerer or wizard 6. Costs 250 gp of ointment. Left to the GM: illusions, true forms and magically hidden doors."
    fr: "Prêtre 5, druide 7, ensorceleur ou magicien 6. Coûte 250 po d’onguent. Laissés au MJ : les illusions, les formes véritables et les portes cachées par magie."
  actions:
    - nature: spell
      school: divination
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: sense, sense: truesight, feet: 120 }]

- name: { en: Ethereal Jaunt, fr: Forme éthérée }
  type: spell
  icon: magic-portal
  level: 7
  automated: false
  notes:
    en: "Cleric 7, sorcerer or wizard 7. Left to the GM: half speed, and 1d6 damage for each 5 ft. to open space if it ends inside a solid."
    fr: "Prêtre 7, ensorceleur ou magicien 7. Laissés au MJ : la vitesse réduite de moitié, et 1d6 points de dégâts par 1,50 m jusqu’à l’air libre si le sort prend fin dans un solide."
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic]
      range: { type: personal }
      effects: [{ kind: condition, id: ethereal, duration: "@casterLevel rounds" }]
