# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Killer Whale, fr: Épaulard}
  icon: sperm-whale
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 19, dex: 14, con: 13, int: 3, wis: 12, cha: 7}, hitDice: 12, hitPoints: 78, speeds: {land: 5, swim: 60}, challenge: 3, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: sense, sense: blindsight, feet: 120}]}
  features:
    - {name: {en: Hold Breath, fr: Apnée}, type: ability, traits: [{kind: heldBreath, time: 30 minutes}], icon: dragon-breath}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 5d6+@mod, type: piercing}]}], icon: fangs}
- name: {en: Knight, fr: Chevalier}
  icon: visored-helm
  alignment: Neutral
  profile: {abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}, hitDice: 8, hitPoints: 36, challenge: 3, traits: [{kind: acFormula, base: 18}, {kind: proficiency, to: [save.con, save.wis]}, {kind: immunity, to: [frightened]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: greatsword}, {feature: greatsword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: heavyCrossbow}, {feature: heavyCrossbow}]}], icon: crossed-slashes}
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d8, type: radiant}]}]}
    - {name: {en: Heavy Crossbow, fr: Arbalète lourde}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 100, long: 400}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}, {kind: damage, amount: 1d8, type: radiant}]}], icon: bow-arrow}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 2}], endsOn: [attacked]}]}], icon: shield-reflect}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
    - {name: {en: Plate Armor, fr: Harnois}, type: gear}
- name: {en: Kobold Warrior, fr: Combattant kobold}
  icon: goblin-head
  alignment: Neutral
  profile: {type: dragon, size: small, abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}, hitDice: 3, hitPoints: 10, challenge: 0.125, traits: [{kind: acFormula, base: 12}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Sunlight Sensitivity, fr: Sensibilité au soleil}, type: ability, traits: [{kind: disadvantage, to: [check, attack], when: [self:sunlit]}]}
    - {name: {en: Dagger, fr: Dague}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Draconic", fr: "Commun, Draconique"}}]}
- name: {en: Kraken, fr: Kraken}
  icon: kraken-tentacle
  alignment: Chaotic Evil
  profile: {type: monstrosity, subtypes: [titan], size: gargantuan, abilities: {str: 30, dex: 11, con: 26, int: 22, wis: 18, cha: 20}, hitDice: 26, hitPoints: 273, speeds: {land: 30, swim: 120}, challenge: 23, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.str, save.dex, save.con, save.wis]}, {kind: proficiency, to: [skill.history, skill.perception]}, {kind: immunity, to: [cold, lightning, frightened, grappled, paralyzed, restrained]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 4}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Siege Monster, fr: Monstre de siège}, type: ability, traits: [{kind: knack, id: siege}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: tentacle}, {feature: tentacle}], effects: [{kind: useAction, feature: fling, name: {en: Fling, fr: Projection}}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: tentacle}, {feature: tentacle}], effects: [{kind: useAction, feature: lightningStrike, name: {en: Lightning Strike, fr: Trait de foudre}}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: tentacle}, {feature: tentacle}], effects: [{kind: useAction, feature: swallow, name: {en: Swallow, fr: Engloutissement}}]}], icon: crossed-slashes}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 25}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: bludgeoning}, {kind: condition, id: grappled, also: [restrained], traits: [{kind: gripLimit, most: 10}], escape: 20, when: [hasRoom]}]}], icon: suckered-tentacle}
    - {name: {en: Fling, fr: Projection}, type: ability, notes: {en: Hurls a Large or smaller creature that it holds up to 60 ft along the ground. Target it and those that it lands on., fr: "Lance à 18 m au plus, vers le sol, une créature de taille G au plus qu’il tient. Ciblez-la, ainsi que celles sur qui elle tombe."}, automated: false, actions: [{nature: ex, activation: action, save: {type: dex, dc: 25, onSuccess: half}, effects: [{kind: damage, amount: 4d8, type: bludgeoning}, {kind: condition, id: prone}]}]}
    - {name: {en: Lightning Strike, fr: Trait de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: dex, dc: 23, onSuccess: half}, needsSight: true, effects: [{kind: damage, amount: 6d10, type: lightning}]}]}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: action, affects: [holds:grappled], maxTargets: 1, save: {type: dex, dc: 25}, effects: [{kind: damage, amount: 3d8+10, type: piercing}, {kind: buff, traits: [{kind: swallowed, threshold: 50, dc: 25, most: 4}, {kind: recurring, effects: [{kind: damage, amount: 7d6, type: acid}]}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}], when: [foe:state:largeOrSmaller]}, {kind: end, names: [grappled], when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}, {kind: legendary, uses: 4, when: [self:inLair]}], icon: crown}
    - {name: {en: Storm Bolt, fr: Trait d’orage}, type: ability, actions: [{nature: ex, activation: legendary, effects: [{kind: useAction, feature: lightningStrike, name: {en: Lightning Strike, fr: Trait de foudre}}]}]}
    - {name: {en: Toxic Ink, fr: Encre toxique}, type: ability, actions: [{when: [self:underwater], nature: ex, activation: legendary, range: {type: personal}, area: {shape: emanation, feet: 15}, save: {type: con, dc: 23}, uses: {max: 1, per: turn}, effects: [{kind: condition, id: blinded, until: userTurnEnd}, {kind: condition, id: poisoned, until: userTurnEnd}, {kind: extraMove, share: 1}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Celestial, Infernal, Primordial", fr: "Abyssal, Céleste, Infernal, Primordial"}, mute: true}]}
