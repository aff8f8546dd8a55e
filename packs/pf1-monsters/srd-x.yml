# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Xill, fr: Xill}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar], abilities: {str: 17, dex: 18, con: 14, int: 15, wis: 12, cha: 11}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {perception: 12, acrobatics: 12, bluff: 12, intimidate: 12, knowledgeArcana: 12, knowledgePlanes: 12, senseMotive: 12, stealth: 10}, speeds: {land: 40}, challenge: 6, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 17}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: paralyzed, duration: 1d4 hours}]}]}, {id: use2, name: {en: Bite (1d3+3 + paralysis), fr: Bite (1d3+3 + paralysis)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: paralyzed, duration: 1d4 hours}]}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow, evil], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Short swords, claw, bite", fr: "Short swords, claw, bite"}, activation: full, routine: [{feature: shortSword}, {feature: shortSword}, {feature: shortSword, bonus: -5}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "4 claws, bite", fr: "4 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite, action: use2}]}, {id: use3, name: {en: 2 longbows, fr: 2 arcs longs}, activation: full, routine: [{feature: longbow}, {feature: longbow}]}]}
    - {name: {en: Implant, fr: Implant}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability}
    - {name: {en: Multiweapon Mastery, fr: Multiweapon Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Planewalk, fr: Planewalk}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: "Weapon Focus (claw, short sword)", fr: "Weapon Focus (claw, short sword)"}, type: feat}
- name: {en: Xorn, fr: Xorn}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, extraplanar], abilities: {str: 17, con: 17, wis: 11}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 2, will: 5}, skills: {perception: 14, appraise: 10, intimidate: 10, stealth: 10, survival: 10}, speeds: {land: 20, burrow: 20}, challenge: 6, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [flanking]}, {kind: energyResistance, type: electricity, amount: 10}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 3 claws", fr: "Bite, 3 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Earth Glide, fr: Earth Glide}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
