- name: { en: Antimagic Field, fr: Zone d’antimagie }
  type: spell
  icon: magic-shield
  level: 6
  notes:
    en: Sorcerer or wizard 6, cleric 8. To dismiss it, end the effect on the caster.
    fr: Ensorceleur ou magicien 6, prêtre 8. Pour y mettre fin, retirez l’effet du lanceur.
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic, material]
      range: { type: personal }
      effects: [{ kind: zone, follows: true, feet: 10, duration: 10*@casterLevel minutes, conditions: [antimagic] }]

- name: { en: Stinking Cloud, fr: Nuage nauséabond }
  type: spell
  icon: poison-cloud
  level: 3
  automated: false
  notes:
    en: "Sorcerer or wizard 3. Left to the GM: the fog’s concealment, wind, and keeping the nausea up while its victim stays in the cloud."
    fr: "Ensorceleur ou magicien 3. À la charge du MJ : le camouflage de la brume, le vent, et le maintien de la nausée tant que la victime reste dans le nuage."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [inhaled, poison]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      save: { type: fort }
      effects:
        - kind: zone
          duration: "@casterLevel rounds"
          whom: ["!self:type:undead", "!self:type:construct"]
          effects: [{ kind: condition, id: nauseated, duration: 1d4+1 rounds }]
