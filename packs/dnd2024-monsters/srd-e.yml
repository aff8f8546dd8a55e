# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Eagle, fr: Aigle}
  icon: eagle-head
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 6, dex: 15, con: 12, int: 2, wis: 14, cha: 7}, hitDice: 1, hitPoints: 3, speeds: {land: 10, fly: 60}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - {name: {en: Talons, fr: Serres}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}]}], icon: claw-slashes}
- name: {en: Earth Elemental, fr: Élémentaire de la terre}
  icon: rock-golem
  alignment: Neutral
  profile: {type: elemental, size: large, abilities: {str: 20, dex: 8, con: 20, int: 5, cha: 5}, hitDice: 14, hitPoints: 77, speeds: {land: 30, burrow: 30}, challenge: 5, traits: [{kind: acFormula, base: 18}, {kind: vulnerability, to: [thunder]}, {kind: immunity, to: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Earth Glide, fr: Déplacement tellurique}, type: ability, notes: {en: "Burrows through raw, mundane soil and rock, and leaves no trace.", fr: "Traverse terre et roche brutes, non magiques, sans laisser de trace."}, automated: false}
    - {name: {en: Siege Monster, fr: Monstre de siège}, type: ability, traits: [{kind: knack, id: siege}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rockLaunch}, {feature: rockLaunch}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Rock Launch, fr: Projection de rocher}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Terran), fr: Primordial (Terreux)}}]}
- name: {en: Efreeti, fr: Éfrit}
  icon: djinn
  alignment: Neutral
  profile: {type: elemental, subtypes: [genie], size: large, abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 19}, hitDice: 17, hitPoints: 93, speeds: {land: 40, fly: 60}, challenge: 11, traits: [{kind: acFormula, base: 16}, {kind: proficiency, to: [save.wis, save.cha]}, {kind: immunity, to: [fire]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: hover}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Elemental Restoration, fr: Restauration élémentaire}, type: ability, notes: {en: "Slain away from its home plane, it is whole again there 1d4 days later.", fr: "Tué hors de son plan natal, il y renaît indemne 1d4 jours plus tard."}, automated: false}
    - &f1 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Wishes, fr: Souhaits}, type: ability, notes: {en: "Three in ten know Wish. Such a one casts it only for a non-genie who asks, at no strain, three times a year.", fr: "Trois sur dix connaissent souhait. Ils ne le lancent qu’à la demande d’un non-génie, sans contrecoup, trois fois par an."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: heatedBlade}, {feature: heatedBlade}, {feature: heatedBlade}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: hurlFlame}, {feature: hurlFlame}, {feature: hurlFlame}]}], icon: crossed-slashes}
    - {name: {en: Heated Blade, fr: Lame incandescente}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 2d12, type: fire}]}]}
    - {name: {en: Hurl Flame, fr: Jet de flammes}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: cha}, effects: [{kind: damage, amount: 7d6, type: fire}]}]}
    - {from: spell.detectMagic, classId: chaMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.elementalism, classId: chaMagic, traits: [{kind: innate, spell: elementalism}]}
    - {from: spell.gaseousForm, classId: chaMagic, traits: [{kind: innate, spell: gaseousForm}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.majorImage, classId: chaMagic, traits: [{kind: innate, spell: majorImage}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.planeShift, classId: chaMagic, traits: [{kind: innate, spell: planeShift}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.tongues, classId: chaMagic, traits: [{kind: innate, spell: tongues}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.wallOfFire, classId: chaMagic, traits: [{kind: innate, spell: wallOfFire, slot: 7}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Ignan), fr: Primordial (Igné)}}]}
- name: {en: Elephant, fr: Éléphant}
  icon: elephant
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}, hitDice: 8, hitPoints: 52, speeds: {land: 40}, challenge: 4, traits: [{kind: acFormula, base: 13}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: gore}, {feature: gore}]}], icon: crossed-slashes}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller, charged]}]}], icon: bull-horns}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:prone], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: dex, dc: 16, onSuccess: half}, effects: [{kind: damage, amount: 2d10+6, type: bludgeoning}]}]}
- name: {en: Elk, fr: Grand cervidé}
  icon: deer
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 16, con: 11, int: 2, cha: 6}, hitDice: 2, hitPoints: 11, speeds: {land: 50}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 1d6, type: bludgeoning, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
- name: {en: Erinyes, fr: Érinye}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}, hitDice: 21, hitPoints: 94, speeds: {land: 30, fly: 60}, challenge: 12, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.dex, save.con, save.cha]}, {kind: proficiency, to: [skill.perception, skill.persuasion]}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Diabolical Restoration, fr: Restauration diabolique}, type: ability, traits: [{kind: knack, id: reborn}]}
    - *f1
    - {name: {en: Magic Rope, fr: Corde magique}, type: ability, notes: {en: "Needed for Entangling Rope. AC 20, 90 HP, no poison or psychic. It crumbles at her death or an hour away from her; a rest restores it.", fr: "Nécessaire à ses rets. CA 20, 90 pv, ni poison ni psychique. Tombe en poussière à sa mort ou après une heure loin d’elle ; un repos la restaure."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: witheringSword}, {feature: witheringSword}, {feature: witheringSword}], effects: [{kind: useAction, feature: entanglingRope, name: {en: Entangling Rope, fr: Rets implacables}}]}], icon: crossed-slashes}
    - {name: {en: Withering Sword, fr: Épée flétrissante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d10, type: necrotic}]}]}
    - {name: {en: Entangling Rope, fr: Rets implacables}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 120}, maxTargets: 1, needsSight: true, save: {type: str, dc: 16}, effects: [{kind: damage, amount: 4d6, type: force}, {kind: condition, id: restrained, traits: [{kind: breakable, name: {en: Magic Rope, fr: Corde magique}, ac: 20, hp: 90, single: true}, {kind: knack, id: bound}]}]}, {id: release, name: {en: Release, fr: Relâcher}, nature: ex, activation: bonus, maxTargets: 1, affects: [holds:restrained], effects: [{kind: end, names: [entanglingRope]}]}]}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 4}], endsOn: [attacked]}]}], icon: shield-reflect}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}}]}
- name: {en: Ettercap, fr: Ettercap}
  icon: hanging-spider
  alignment: Neutral Evil
  profile: {type: monstrosity, abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}, hitDice: 8, hitPoints: 36, speeds: {land: 30, climb: 30}, challenge: 2, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception, skill.stealth, skill.survival]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Web Walker, fr: Marche dans les toiles}, type: ability, notes: {en: "Webs never hinder it, and it feels where anything touches the web that it is on.", fr: "Les toiles ne le gênent jamais, et il sent où l’on touche celle où il se tient."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 1d4, type: poison}, {kind: condition, id: poisoned, until: userTurnStart}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Web Strand, fr: Fil de toile}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:largeOrSmaller], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: dex, dc: 12}, rechargeOn: 5, needsSight: true, effects: [{kind: condition, id: restrained, traits: [{kind: breakable, name: {en: Web, fr: Toile d’araignée}, ac: 10, hp: 5, vulnerable: [fire], immune: [bludgeoning, poison, psychic]}]}]}]}
    - {name: {en: Reel, fr: Halage}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: fixed, feet: 30}, maxTargets: 1, affects: [holds:restrained], effects: [{kind: push, feet: 25, pull: true}]}]}
- name: {en: Ettin, fr: Ettin}
  icon: giant
  alignment: Chaotic Evil
  profile: {type: giant, size: large, abilities: {str: 21, dex: 8, con: 17, int: 6, cha: 8}, hitDice: 10, hitPoints: 55, speeds: {land: 40}, challenge: 4, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [blinded, charmed, deafened, frightened, stunned, unconscious]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: battleaxe}, {feature: morningstar}]}], icon: crossed-slashes}
    - {name: {en: Battleaxe, fr: Hache d’armes}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: buff, traits: [{kind: disadvantage, to: [attack]}], until: targetTurnEnd, endsOn: [attackRoll]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Giant, fr: Géant}}]}
