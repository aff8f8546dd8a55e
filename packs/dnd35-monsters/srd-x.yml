# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Xeph, 1st-Level Warrior", fr: "Xeph, homme d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {subtypes: [psionic, xeph], abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 2, jump: 2}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - &f1 {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Burst, fr: Pointe de vitesse}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 3, effects: [{kind: buff, traits: [{kind: modifier, to: speed, value: 10, type: competence}], duration: 3 rounds}]}]}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Xill, fr: Xill}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [extraplanar], abilities: {str: 15, dex: 16, con: 15, int: 12, wis: 12, cha: 11}, hitDice: 5, hitPoints: 22, baseAttack: 5, saves: {fort: 4, ref: 4, will: 4}, skills: {balance: 10, climb: 8, diplomacy: 2, escapeArtist: 8, intimidate: 8, listen: 8, moveSilently: 8, senseMotive: 7, spot: 8, tumble: 8, useRope: 0}, speeds: {land: 40}, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 21}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}, {id: use2, name: {en: Short sword (1d6+1), fr: Épée courte (1d6+1)}, activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}, {id: use2, name: {en: Claw (1d4+1), fr: Griffe (1d4+1)}, activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}, {kind: grab}]}]}
    - *f1
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 short swords, 2 claws", fr: "2 épées courtes, 2 griffes"}, activation: full, routine: [{feature: shortSword, bonus: -2}, {feature: shortSword, action: use2}, {feature: claw, action: use2}, {feature: claw, action: use2}]}, {id: use2, name: {en: 4 claws, fr: 4 griffes}, activation: full, routine: [{feature: claw, bonus: -2}, {feature: claw, action: use2}, {feature: claw, action: use2}, {feature: claw, action: use2}]}, {id: use3, name: {en: 2 longbows, fr: 2 arcs longs}, activation: full, routine: [{feature: longbow, bonus: -4}, {feature: longbow, bonus: -4}]}]}
    - {name: {en: Implant, fr: Implantation}, type: ability, notes: {en: "It lays eggs in a helpless creature, which the young later devour. Remove disease or surgery saves the host.", fr: "Pond dans une créature sans défense, que les petits dévorent plus tard. Guérison des maladies ou la chirurgie sauve l’hôte."}, automated: false, nature: ex}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Paralysis, fr: Paralysie}, type: ability, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappling], range: {type: reach}, maxTargets: 1, effects: [{kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: paralyzed, duration: 1d4 hours}]}]}]}
    - {name: {en: Planewalk, fr: Marche planaire}, type: ability, notes: {en: "Going back to the Ethereal Plane takes it two still rounds, with 20% then 50% miss chance. It can carry one creature.", fr: "Regagner le plan Éthéré lui prend deux rounds d’immobilité, avec 20 % puis 50 % de chances de le rater. Peut emporter une créature."}, automated: false, nature: su, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Multiweapon Fighting, fr: Combat à plusieurs armes}, type: feat}
