import { vocabulary } from "../grammar/vocabulary.ts";

// prettier-ignore
export const SKILL = vocabulary({
  appraise: ["appraise", "estimation"], autohypnosis: ["autohypnosis", "autohypnose"], balance: ["balance", "équilibre"],
  bluff: ["bluff", "bluff"], climb: ["climb", "escalade"], concentration: ["concentration", "concentration"],
  craft: ["craft", "artisanat"], decipherScript: ["decipher script", "décryptage"], diplomacy: ["diplomacy", "diplomatie"],
  disableDevice: ["disable device", "[désamorçage /] sabotage"], disguise: ["disguise", "déguisement"],
  escapeArtist: ["escape artist", "évasion"], fly: ["fly", "vol"], forgery: ["forgery", "contrefaçon"],
  gatherInformation: ["gather information", "renseignements"], handleAnimal: ["handle animal", "dressage"],
  heal: ["heal", "premiers secours"], hide: ["hide|stealth", "discrétion"], intimidate: ["intimidate", "intimidation"],
  jump: ["jump", "saut"], knowledge: ["knowledge|know", "connaissances"], linguistics: ["linguistics", "linguistique"],
  listen: ["listen", "perception auditive"], moveSilently: ["move silently", "déplacement silencieux"],
  openLock: ["open lock", "crochetage"], perception: ["perception|percep .", "perception"], perform: ["perform", "représentation"],
  profession: ["profession", "profession"], psicraft: ["psicraft", "art psi"], ride: ["ride", "équitation"],
  search: ["search", "fouille"], senseMotive: ["sense motive|s . motive", "psychologie"], sleightOfHand: ["sleight of hand", "escamotage"],
  spellcraft: ["spellcraft", "art de la magie"], spot: ["spot", "détection"], survival: ["survival", "survie"],
  swim: ["swim", "natation"], tumble: ["tumble|acrobatics", "acrobaties"],
  useMagicDevice: ["use magic device", "utilisation (d|des) objets magiques"],
  usePsionicDevice: ["use psionic device", "utilisation d'objets psioniques"], useRope: ["use rope", "maîtrise des cordes"],
});

// prettier-ignore
export const KNOWLEDGE = vocabulary({
  Arcana: ["arcana|arcane", "mystères"], Architecture: ["architecture [and engineering]|engineering", "architecture [et ingénierie]|ingénierie"],
  Dungeoneering: ["dungeoneering", "exploration [souterraine]"], Geography: ["geography", "géographie"],
  History: ["history", "histoire"], Local: ["local", "folklore local|local"], Nature: ["nature", "nature"],
  Nobility: ["nobility", "noblesse"], Planes: ["planes", "plans"], Psionics: ["psionics", "psionique"],
  Religion: ["religion", "religion"],
});

/** The feats that work with no compendium at hand, and those that only raise a figure which the block prints. */
// prettier-ignore
export const FEAT = vocabulary({
  blindFight: ["blind-fight", "combat en aveugle"], track: ["track", "pistage"],
  weaponFinesse: ["weapon finesse", "attaque en finesse"], combatReflexes: ["combat reflexes", "attaques réflexes"],
  improvedGrapple: ["improved grapple", "science de la lutte"], improvedTrip: ["improved trip", "science du croc-en-jambe"],
  improvedDisarm: ["improved disarm", "science du désarmement"], improvedSunder: ["improved sunder", "science de la destruction"],
  improvedBullRush: ["improved bull rush", "science de la bousculade"],
  improvedUnarmedStrike: ["improved unarmed strike", "science du combat à mains nues"],
  preciseShot: ["precise shot", "tir de précision"], powerAttack: ["power attack", "attaque en puissance"],
  combatExpertise: ["combat expertise", "expertise du combat"], mobility: ["mobility", "souplesse du serpent"],
  pointBlankShot: ["point-blank shot", "tir à bout portant"], combatCasting: ["combat casting", "magie de guerre"],
  combatManifestation: ["combat manifestation", "manifestation de guerre"],
  dodge: ["dodge", "esquive"],
  printed: [
    "toughness|improved toughness|[greater] weapon (focus|specialization)|skill focus|ability focus|[improved] multi-attack|" +
      "improved (critical|natural attack|natural armor|initiative)|[improved|greater] (multi|two)-weapon fighting|alertness|" +
      "stealthy|great fortitude|lightning reflexes|iron will|acrobatic|athletic|deceitful|persuasive|negotiator|" +
      "magical aptitude|intimidating prowess|double slice|[greater] spell focus",
    "robustesse|arme de prédilection [supérieure]|spécialisation martiale [supérieure]|talent|attaque spéciale renforcée|" +
      "attaques multiples|science (du critique|de l'initiative)|(arme|armure|attaque) naturelle supérieure|" +
      "[science du|maîtrise du] combat à (deux|plusieurs) armes|vigilance|discret|vigueur surhumaine|réflexes surhumains|" +
      "volonté de fer|voltigeur|athlétisme|fourberie|persuasion|école (renforcée|supérieure)",
  ],
});
