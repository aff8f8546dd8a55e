# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Fire Beetle, fr: Punaise de feu}
  alignment: neutral
  profile: {type: vermin, size: small, abilities: {dex: 11, con: 11, int: null, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, fly: -4}, speeds: {land: 30, fly: 30}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Luminescence, fr: Luminescence}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
- name: {en: Fire Giant, fr: Géant du feu}
  alignment: lawful evil
  profile: {subtypes: [fire, giant], size: large, abilities: {str: 31, dex: 9, con: 21, wis: 14}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 9, ref: 5, will: 7}, skills: {perception: 12, climb: 4, intimidate: 11}, speeds: {land: 40}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 8, type: armor}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - &f3 {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatsword, fr: Épée à deux mains}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}, {feature: greatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Heated Rock, fr: Heated Rock}, type: ability, nature: su}
    - {name: {en: Rock throwing, fr: Rock throwing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f4 {name: {en: Rock catching, fr: Rock catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f5 {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f6 {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f7 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Martial Weapon Proficiency (greatsword), fr: Maniement d’une arme de guerre (épée à deux mains)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f2 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Weapon Focus (greatsword), fr: Arme de prédilection (épée à deux mains)}, type: feat}
- name: {en: Flesh Golem, fr: Golem de chair}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 20, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 9, hitPoints: 79, baseAttack: 9, saves: {fort: 3, ref: 3, will: 3}, skills: {perception: 0}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Berserk, fr: Berserk}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Froghemoth, fr: Froghémoth}
  alignment: neutral
  profile: {type: aberration, size: huge, abilities: {str: 30, dex: 13, con: 24, int: 2, wis: 13, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 5, ref: 7, will: 10}, skills: {perception: 15, stealth: 21, swim: 8}, speeds: {land: 20, swim: 30}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Tongue, fr: Tongue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 4 tentacles, tongue", fr: "Bite, 4 tentacles, tongue"}, activation: full, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tongue}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 3d6+10, type: bludgeoning}], ac: 19, hitPoints: 18}]}]}
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Slowed by Electricity, fr: Slowed by Electricity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Immune electricity (partial), fr: Immune electricity (partial)}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Lunge, fr: Fente}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f2
    - &f8 {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
- name: {en: Frost Giant, fr: "Géant, Géant du froid"}
  alignment: chaotic evil
  profile: {subtypes: [cold, giant], size: large, abilities: {str: 29, dex: 9, con: 20, wis: 14, cha: 11}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 4, will: 4}, skills: {perception: 8, climb: 4, intimidate: 7, stealth: 7}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - *f3
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greataxe, fr: Grande hache}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Rock throwing}, type: ability}
    - *f4
    - *f1
    - *f5
    - *f6
    - *f7
    - {name: {en: Martial Weapon Proficiency (greataxe), fr: Maniement d’une arme de guerre (grande hache)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - *f8
