# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Jackal, fr: Chacal}
  icon: wolf-head
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}, hitDice: 1, hitPoints: 3, speeds: {land: 40}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}], icon: fangs}
