# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Udoroot, fr: Udoracine}
  alignment: Always neutral
  profile: {type: plant, subtypes: [psionic], size: huge, abilities: {str: null, dex: null, con: 16, int: 4, wis: 13, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 4, will: 4}, skills: {listen: 9}, speeds: {land: 0}, reach: 0, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: immunity, to: [electricity]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: ac, value: -5}]}
  features:
    - {name: {en: Double Manifest, fr: Double manifestation}, type: ability, notes: {en: "With two crowns left, it uses two abilities a round.", fr: "S’il lui reste deux couronnes, utilise deux pouvoirs par round."}, automated: false, nature: ex}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Take it away once its crowns are destroyed., fr: Retirez-la une fois ses couronnes détruites.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - {name: {en: Plant Traits, fr: Traits des plantes}, type: ability}
    - {name: {en: Crowns, fr: Couronnes}, type: ability, notes: {en: Its body adjustment can mend a crown that is neither severed nor destroyed., fr: Son ajustement corporel peut soigner une couronne qui n’est ni tranchée ni détruite.}, automated: false, nature: ex}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: power.energyStun, automated: false, traits: [{kind: psiLike, casterLevel: 6, dc: 15}], actions: [{variants: [{id: electricity, name: {en: Electricity, fr: Électricité}, descriptors: [electricity], save: {type: ref, dcBonus: 2+@extra, onSuccess: half}, resistanceBonus: 2, effects: [{kind: damage, amount: (1+@extra)d6, type: electricity}, {kind: save, type: will, dc: "@dc", effects: [{kind: condition, id: stunned, duration: 1 round}], when: ["!saved"]}]}]}], notes: {en: "Electricity, 2d6.", fr: "Électricité, 2d6."}}
    - {from: power.falseSensoryInput, traits: [{kind: psiLike, casterLevel: 6, dc: 15}]}
    - {from: power.idInsinuation, traits: [{kind: psiLike, casterLevel: 6, dc: 15}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 4, dc: 14}]}
    - {from: power.telekineticForce, traits: [{kind: psiLike, casterLevel: 6, dc: 15}], notes: {en: Up to 275 lb., fr: Jusqu’à 137 kg.}}
    - {from: power.thoughtShield, automated: false, traits: [{kind: psiLike, casterLevel: 6}], notes: {en: Power resistance 16., fr: Résistance psionique 16.}}
    - {from: power.astralConstruct, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}], notes: {en: A 3rd-level construct., fr: Une créature astrale de niveau 3.}}
    - {from: power.bodyAdjustment, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
- name: {en: Unbodied, fr: Désincarné}
  alignment: Any
  profile: {type: monstrousHumanoid, subtypes: [incorporeal, psionic], abilities: {str: null, dex: 13, con: 12, int: 15, wis: 14, cha: 15}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {bluff: 8, diplomacy: 4, disguise: 8, intimidate: 4, listen: 4, senseMotive: 4, spot: 4}, speeds: {land: 0, fly: 30}, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: powerPoints, value: 17}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: untyped}]}]}
    - {name: {en: Psionic powers, fr: Facultés psioniques}, type: ability}
    - {name: {en: Telekinetic Force, fr: Force télékinétique}, type: ability, notes: {en: "It moves things as the power does (DC 15, level 4).", fr: "Déplace les objets comme la faculté (DD 15, niveau 4)."}, automated: false, nature: su}
    - {name: {en: Assume Likeness, fr: Apparence d’emprunt}, type: ability, notes: {en: It can look like any Small to Large creature., fr: Peut ressembler à toute créature de taille P à G.}, automated: false, nature: su}
    - {name: {en: Incorporeal Traits, fr: Intangible}, type: ability}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: Hide Mind, fr: Esprit dissimulé}, type: ability, notes: {en: No divination shows it to be psionic., fr: Aucune divination ne le révèle psionique.}, automated: false, nature: su}
    - {from: feat.overchannel}
    - {from: feat.wildTalent, traits: null}
    - {name: {en: Innate manifesting, fr: Manifestation innée}, type: ability, traits: [{kind: manifesting, classId: psion, ability: int, innateLevel: 4}]}
    - {from: power.detectPsionics, classId: psion}
    - {from: power.emptyMind, classId: psion}
    - {from: power.mindThrust, classId: psion}
    - {from: power.charmPsionic, classId: psion}
    - {from: power.brainLock, classId: psion}
    - {from: power.cloudMind, classId: psion}
    - {from: power.energyPush, classId: psion}
    - {from: power.readThoughts, classId: psion}
- name: {en: Unicorn, fr: Licorne}
  alignment: Always chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 20, dex: 17, con: 21, wis: 21, cha: 24}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {jump: 16, listen: 6, moveSilently: 6, spot: 6, survival: 3}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison, charm, compulsion]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Horn, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 1d8+1, type: piercing, strength: 1.5}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Horn, 2 hooves", fr: "Corne, 2 sabots"}, activation: full, routine: [{feature: horn}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Magic Circle against Evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Skill Focus (Survival), fr: Talent (Survie)}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 5}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
    - {from: spell.cureModerateWounds, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}]}
    - {from: spell.neutralizePoison, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 14+@cha}]}
