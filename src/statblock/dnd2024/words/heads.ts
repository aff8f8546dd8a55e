/** What opens a part of an ability's text. */
export const LABELS = {
  hit: ["hit :", "(touché|dégâts|touche) :"],
  miss: ["miss :", "raté :"],
  hitOrMiss: ["hit or miss :", "touché ou raté :"],
  failure: ["[first] failure :", "[premier] échec :"],
  secondFailure: ["second failure :", "(deuxième|second) échec :"],
  laterFailures: ["subsequent failures :", "échecs suivants :"],
  badFailure: ["failure by {n} or more :", "échec de {n} ou plus :"],
  success: ["success :", "(réussite|succès) :"],
  either: ["failure or success :", "échec ou (réussite|succès) :"],
  trigger: ["trigger :", "déclencheur :"],
  response: ["response (:|-)", "(conséquences|réponse) (:|-)"],
  atWill: ["at will :|cantrips < at will > :", "à volonté :|(sorts mineurs|tours de magie) < à volonté > :"],
  daily: ["{n} / day [each] :", "{n} / jour [chacun] :"],
  slots: [
    "{level} (st|nd|rd|th) level < {n} slots > :",
    "(niveau {level}|{level} (er|e) niveau) < {n} emplacements > :",
  ],
} as const;

/** The roll that an action calls for. */
export const HEADS = {
  attack: [
    "(melee [or ranged]|ranged) [weapon|spell] attack [roll] : {bonus} [to hit]",
    "[[jet d] attaque [d'arme|de sort|avec une arme|avec un sort] [au|de]] (corps à corps [ou [à] distance]|à distance) " +
      "[avec (une arme|un sort)] : {bonus} [pour toucher|au toucher]",
  ],
  attackAdvantage: ["< with advantage [if] {tests} >", "< avec [l] avantage [si] {tests} >"],
  reach: ["reach {feet}", "allonge [de] {feet}"],
  range: ["[or] (range|ranged) {span}", "[ou] portée [de] {span}"],
  oneTarget: ["one (target|creature)", "une (cible|créature)"],
  save: [
    "[response] {ability} saving throw : dc {dc}",
    "[conséquences] (js|jet de sauvegarde) [de|d] {ability} : dd {dc}",
  ],
  /** The 2014 wording. */
  mustSave: [
    "[@target] must (make|succeed on) a dc {dc} {ability} saving throw [against (this magic|poison|disease)] [or]",
    "[@target] doit (effectuer|réussir|faire) un @save (de|d) {ability} dd {dc} [sous peine (de|d)|pour ne pas|ou]",
  ],
  subjected: [
    "[@target] (is subjected to the following effect|must make the following saving throw)",
    "[@target] ((est soumise à|subit) l'effet|effectue le @save) suivant",
  ],
} as const;

/** Whom it reaches. */
export const TARGETS = {
  one: [
    "one {whom?}|the triggering creature|@self targets one nonmagical metal object [-] armor or a weapon [-] worn or carried by a creature",
    "une {whom}|la créature ayant déclenché la réaction|@self cible un objet en métal non magique armure ou arme porté par une créature",
  ],
  each: [
    "(each|any) {whom} [and each object that isn't being worn or carried] [in that (area|line|cone)]",
    "(chaque|toute) {whom} [et chaque objet qui n'est porté par personne] [dans (la|cette) (zone|ligne)]",
  ],
  chosen: ["of (@selfs|its) choice", "choisie par @it|qu @it choisit|de son choix [parmi celles]|au choix @ofSelf"],
  seen: ["[that] @it can see", "(que|qu) @it (voit|peut voir)"],
  seeing: ["(that|and) can see @it [s true form]", "[et] qui (voit|peut voir) @it"],
  within: ["[that is] within {feet} [of @it]", "[située] (dans un rayon de {feet}|à {feet} ou moins) [@ofIt]"],
  inSpace: ["in (@selfs|its) [destination] space", "dans (l'espace [de destination] @ofSelf|son espace)"],
  area: [
    "[@it (exhales @words|emanates an aura)] in @article {feet} [long|radius] [{width?} (wide|high|tall)] {shape} [that is {width?} wide]",
    "[@it (exhale|souffle|crache|diffuse) @words] (dans|sur) @article {shape} de {feet} [de (long|rayon)] [(sur|et) {width?} de (large|haut)]",
  ],
  fromSelf: ["(originating from|centered on) @it [{arrived?}]", "(centrée sur @it|émanant @ofIt) [{arrived?}]"],
  fromPoint: ["(centered on|originating from) (a|that) point", "(centrée sur|émanant d) (un|ce) point"],
  atPoint: ["@it @words at a point", "@it @words (en|vers|sur) un point"],
  held: ["[that is] {conditions} by @it", "{conditions} par @it"],
  having: [
    "that [is {willing?} or that] has the {conditions} condition",
    "[{willing?} ou] (subissant|qui subit|ayant) l'état {conditions}",
  ],
  except: [
    "(that|and) (isn't|is not) {kinds}|< {kinds} succeed automatically >",
    "(autre qu|qui n'est (ni|pas)|et qui n'est pas) {kinds}|< les {kinds} réussissent automatiquement >",
  ],
  unaffected: ["that isn't currently affected by this @word", "non encore affectée par ce @word"],
  startingTurn: ["that starts its turn [in the aura]", "qui commence son tour [dans (l|cette) aura]"],
  atTurnEnd: ["at the end of @selfs turn", "à la fin du tour @ofIt"],
  atZero: ["that has 0 @hp", "à 0 @hp"],
  atArrival: ["within {feet} of its destination space", "dans un rayon de {feet} de son espace de destination"],
  atDeparture: ["within {feet} of the space it left", "dans un rayon de {feet} de l'espace qu @it quitte"],
  selfOrOne: [
    "@self targets itself or one creature|@self or one creature of its choice {heeding?}",
    "@self se cible @it ou cible une créature|@self ou une créature de son choix {heeding?}",
  ],
  capacity: [
    "< @it can have (only|up to) {n} creature swallowed at a time >",
    "< (il peut avoir jusqu'à|qui peut contenir simultanément un maximum de) {n} créatures [englouties à la fois] >",
  ],
} as const;

/** What follows "if". */
export const TESTS = {
  size: [
    "[@target is] [a] {size} or smaller [creature]",
    "@target est [une créature] de taille {size} (ou|et) (inférieure|moins)",
  ],
  creature: [
    "@target is a creature [or a flammable object [that isn't being worn or carried]]|available|within range",
    "@target est une créature [ou un objet inflammable [qui n'est porté par personne]]|disponible|celle-ci est à portée",
  ],
  unwounded: [
    "doesn't already have an infernal wound|it doesn't have one",
    "ne souffre pas déjà d'une plaie infernale|elle n'en a pas déjà une",
  ],
  object: [
    "@target is a flammable object [that isn't being worn or carried]",
    "@target est un objet inflammable [qui n'est porté par personne]",
  ],
  kind: ["@target is {kinds}", "@target est {kinds}"],
  notKind: [
    "@target is a (creature (that isn't|other than) {kinds}|non {kinds} creature)",
    "@target est une créature (autre qu|qui n'est (ni|pas)) {kinds}",
  ],
  charged: [
    "@it moved [at least] {feet} straight toward @target immediately before the hit",
    "@it s'est déplacé [en ligne droite] (d'au moins|d'un minimum de) {feet} [en ligne droite] [vers la cible] juste avant de la toucher",
  ],
  selfBloodied: ["@it (is bloodied|has half of its @hp or fewer)|bloodied", "@it est en péril"],
  bloodied: ["the target is bloodied", "la cible est en péril"],
  hurt: [
    "(@target|any creature that) doesn't have all its @hp",
    "@target n'a pas tous ses @hp|toute créature à laquelle il manque des @hp",
  ],
  advantage: [
    "@it had advantage on the attack roll|the attack roll had advantage",
    "@it avait l'avantage au jet d'attaque|le jet d'attaque avait l'avantage",
  ],
  grappled: ["@target is grappled by @it", "@target est agrippée par @it"],
  condition: [
    "@target (has the {conditions} condition|is {conditions})",
    "@target (subit l'état|a l'état|est) {conditions}",
  ],
  weak: ["@target has {n} @hp or fewer", "@target (a|est dotée de) {n} @hp ou moins"],
  dropped: [
    "@target is reduced to 0 @hp by this (attack|damage)|(this|the poison) (damage|attack) reduces @target to 0 @hp|" +
      "reduced to 0 @hp by this attack",
    "@target tombe à 0 @hp en raison de cette attaque|(cette attaque|ces dégâts) (la (fait|font) tomber|font tomber @target) à 0 @hp",
  ],
  firstRound: ["during the first round of each combat", "au premier round de chaque combat"],
  sunlight: ["in sunlight", "[@it est] exposé (à la lumière du|au) soleil"],
  sheltered: ["@it isn't in sunlight or running water", "@it n'est pas exposé au soleil ni dans l'eau vive"],
  brightLight: ["in bright light", "[@it est] exposé à une lumière vive"],
  gloom: [
    "in dim light or darkness",
    "@it (reste|est|se trouve) (dans les ténèbres ou sous une lumière faible|sous une lumière faible ou dans les ténèbres)",
  ],
  climber: ["@it has a climb speed", "@it (a|dispose d|est doté d) une vitesse d'escalade"],
  underwater: ["[it is] underwater", "@it est sous l'eau"],
  twoHands: ["used with two hands [to make a melee attack]", "[elle est] (utilisée|maniée|tenue) à deux mains"],
  able: ["@it (doesn't have the incapacitated condition|isn't incapacitated)", "@it ne subit pas l'état neutralisé"],
  allyNear: [
    "at least one of (@selfs|its) allies is within 5 feet of the (creature|target) and (the|that) ally " +
      "(doesn't have the incapacitated condition|isn't incapacitated)",
    "au moins un de ses alliés (non neutralisés se situe|se trouve) (dans un rayon de|à) @feet [ou moins] de (la|cette) créature " +
      "[qu @it cible] [et n'est pas (neutralisé|incapable d'agir)]",
  ],
} as const;
