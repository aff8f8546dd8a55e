# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Fire Beetle, fr: Punaise de feu}
  alignment: neutral
  profile: {type: vermin, size: small, abilities: {dex: 11, con: 11, int: null, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, fly: -4}, speeds: {land: 30, fly: 30}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Luminescence, fr: Luminescence}, type: ability, nature: ex, traits: [{kind: light, bright: 10, dim: 20}]}
- name: {en: Fire Giant, fr: Géant du feu}
  alignment: lawful evil
  profile: {subtypes: [fire, giant], size: large, abilities: {str: 31, dex: 9, con: 21, wis: 14}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 9, ref: 5, will: 7}, skills: {perception: 12, climb: 4, intimidate: 11}, speeds: {land: 40}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 8, type: armor}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - &f2 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatsword, fr: Épée à deux mains}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}, {feature: greatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Heated Rock, fr: Rocher brûlant}, type: ability, nature: su}
    - &f3 {name: {en: Rock throwing, fr: Jet de rochers}, type: ability}
    - &f4 {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.improvedOverrun}
    - {from: feat.improvedSunder}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Martial Weapon Proficiency (greatsword), fr: Maniement d’une arme de guerre (épée à deux mains)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Weapon Focus (greatsword), fr: Arme de prédilection (épée à deux mains)}, type: feat}
- name: {en: Flesh Golem, fr: Golem de chair}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 20, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 9, hitPoints: 79, baseAttack: 9, saves: {fort: 3, ref: 3, will: 3}, skills: {perception: 0}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Berserk, fr: Folie dévastatrice}, type: ability, notes: {en: Each round of a fight adds 1% to the chance that it slips control and attacks whatever is nearest., fr: Chaque round de combat ajoute 1 % au risque qu’il échappe à tout contrôle et attaque ce qui est le plus proche.}, automated: false, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "Even so: fire or cold magic slows it 2d6 rounds; electricity ends that and heals it 1 for 3.", fr: "Toutefois : la magie de feu ou de froid le ralentit 2d6 rounds ; l’électricité y met fin et le soigne de 1 pour 3."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Froghemoth, fr: Froghémoth}
  alignment: neutral
  profile: {type: aberration, size: huge, abilities: {str: 30, dex: 13, con: 24, int: 2, wis: 13, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 5, ref: 7, will: 10}, skills: {perception: 15, stealth: 21, swim: 8}, speeds: {land: 20, swim: 30}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Tongue, fr: Langue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 4 tentacles, tongue", fr: "Morsure, 4 tentacules, langue"}, activation: full, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tongue}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 3d6+10, type: bludgeoning}], ac: 19, hitPoints: 18}]}]}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Slowed by Electricity, fr: Ralenti par l’électricité}, type: ability, notes: {en: Electricity slows it for 1 round., fr: L’électricité le ralentit 1 round.}, automated: false, nature: ex}
    - {name: {en: Immune electricity (partial), fr: Immunité partielle à l’électricité}, type: ability, traits: [{kind: immunity, to: [electricity]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.cleave}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: feat.lunge}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f1
    - &f5 {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
- name: {en: Frost Giant, fr: "Géant, Géant du froid"}
  alignment: chaotic evil
  profile: {subtypes: [cold, giant], size: large, abilities: {str: 29, dex: 9, con: 20, wis: 14, cha: 11}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 4, will: 4}, skills: {perception: 8, climb: 4, intimidate: 7, stealth: 7}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - *f2
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greataxe, fr: Grande hache}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - *f3
    - *f4
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.improvedOverrun}
    - {from: feat.improvedSunder}
    - {name: {en: Martial Weapon Proficiency (greataxe), fr: Maniement d’une arme de guerre (grande hache)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f1
    - *f5
