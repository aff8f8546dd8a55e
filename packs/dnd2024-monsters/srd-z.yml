# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Zombie, fr: Zombi}
  icon: shambling-zombie
  alignment: Neutral Evil
  profile: {type: undead, abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}, hitDice: 2, hitPoints: 9, speeds: {land: 20}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.wis]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Undead Fortitude, fr: Robustesse de la non-vie}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dropsToZero, aim: subject, when: ["!critical", "!damage:radiant"]}, effects: [{kind: save, type: con, dc: 5+@damage, effects: [], otherwise: [{kind: endure}]}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}, mute: true}]}
