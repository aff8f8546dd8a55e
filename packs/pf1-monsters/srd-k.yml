# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Kobold, fr: Kobold}
  alignment: lawful evil
  profile: {subtypes: [reptilian], size: small, abilities: {str: 9, dex: 13, wis: 9, cha: 8}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 6, craftTrapmaking: 6, stealth: 0}, challenge: 0.25, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Sling, fr: Fronde}, type: weapon, tags: [sling], actions: [{activation: attack, range: {type: fixed, increment: 50}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Crafty, fr: Ingénieux}, type: ability, nature: ex}
    - {name: {en: Light sensitivity, fr: Sensibilité à la lumière}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Kraken, fr: Kraken}
  alignment: neutral evil
  profile: {type: magicalBeast, subtypes: [aquatic], size: gargantuan, abilities: {str: 30, con: 29, int: 21, wis: 20, cha: 21}, hitDice: 20, hitPoints: 110, baseAttack: 20, saves: {fort: 12, ref: 12, will: 6}, skills: {perception: 23, intimidate: 20, knowledgeGeography: 20, knowledgeNature: 20, stealth: 23, swim: 31, useMagicDevice: 20}, speeds: {land: 10, swim: 40}, reach: 20, challenge: 18, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: immunity, to: [cold]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Arm, fr: Bras}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 40}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 20}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 arms, 8 tentacles, bite", fr: "2 bras, 8 tentacules, morsure"}, activation: full, routine: [{feature: arm}, {feature: arm}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: bite}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false, nature: ex, actions: [{nature: ex, activation: free, descriptors: [poison, inhaled], range: {type: personal}, area: {shape: spread, feet: 80}, recharge: 1 minute, effects: [{kind: affliction, name: {en: Ink Cloud, fr: Nuage d’encre}, dc: 20+@con, every: 1 round, times: 10, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: "1"}, {kind: condition, id: nauseated}]}]}]}
    - {name: {en: Rend Ship, fr: Destruction de navire}, type: ability, notes: {en: Four tentacles can hold a ship still and crush it each round., fr: Quatre tentacules peuvent immobiliser un navire et le broyer à chaque round.}, automated: false, nature: ex}
    - {name: {en: Tenacious Grapple, fr: Lutte tenace}, type: ability, notes: {en: It is not grappled itself when it holds., fr: N’est pas agrippé lui-même quand il retient.}, automated: false, nature: ex}
    - {name: {en: Jet, fr: Propulsion}, type: ability, notes: {en: As a full-round action it shoots backwards in a straight line without provoking., fr: "Par une action complexe, file en arrière en ligne droite sans provoquer d’attaque."}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.bleedingCritical}
    - &f1 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {from: feat.criticalFocus}
    - {name: {en: Improved Critical (arm), fr: Science du critique (bras)}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: feat.improvedTrip}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.controlWinds, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.dominateMonster, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 19+@cha}], notes: {en: Animals only., fr: Animaux seulement.}}
    - {from: spell.resistEnergy, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
- name: {en: Kyton, fr: Kyton (ou Évangéliste)}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, kyton, lawful], abilities: {str: 15, dex: 17, con: 14, int: 11, wis: 12, cha: 12}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 13, acrobatics: 11, climb: 11, craftBlacksmithing: 11, escapeArtist: 11, intimidate: 11}, challenge: 6, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: regeneration, amount: 2, except: [[good], [silver]]}, {kind: damageReduction, amount: 5, bypass: [[silver], [good]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Chain, fr: Chaîne}, type: weapon, tags: [twoHanded, finesse, trip, disarm2, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 chains, fr: 4 chaînes}, activation: full, routine: [{feature: chain}, {feature: chain}, {feature: chain}, {feature: chain}]}]}
    - {name: {en: Dancing Chains, fr: Chaînes dansantes}, type: ability, notes: {en: It makes up to four chains within 20 ft. strike as its own do. The holder of one keeps it with a DC 15 Will save., fr: Fait frapper comme les siennes jusqu’à quatre chaînes à 6 m. Qui en tient une la garde sur un jet de Volonté DD 15.}, automated: false, nature: su}
    - {name: {en: Unnerving Gaze, fr: Regard déstabilisant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 14+@cha}, effects: [{kind: condition, id: shaken, duration: 1d3 rounds}]}]}
    - {name: {en: Chain Armor, fr: Armure de chaînes}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f2
    - {name: {en: Weapon Focus (chain), fr: Arme de prédilection (chaîne)}, type: feat}
