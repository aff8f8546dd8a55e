/** What the creature does with its other actions. */
export const DEEDS = {
  makes: [
    "[@it] [then] (makes|can make) {attacks} [against (it|the triggering creature)]",
    "[@it] (effectue|peut effectuer|fait) [ensuite|contre elle] {attacks} [contre la créature qui a déclenché sa réaction]",
  ],
  uses: [
    "[@it] (uses|can use) [either|its] {deeds} [{times?}]",
    "[@it] (recourt|peut recourir|utilise|peut utiliser) [{times?}] [à|sa|son] {deeds}",
  ],
  or: ["or", "ou [bien]"],
  replaces: [
    "@it can replace ({n?}|{every?}|the {name?}) [of the] attack with (a use of|a|an) {deeds} [attack]",
    "@it peut (remplacer ([l] {n?} (de ces|des) attaques|({n?}|{every?}) attaque|l'attaque (de|d) {name?})|en remplacer {n?}) " +
      "par une (utilisation|attaque) (de|d) [son|sa] {deeds}",
  ],
  takesAction: [
    "[at the end of this movement] @it (takes|can take) the {common} action [as a bonus action on each of its turns]",
    "[à la fin de ce déplacement] @it (entreprend|effectue|peut entreprendre) (l|les) action {common}",
  ],
  moves: [
    "[@it] [then] [can] (moves|fly|flies|swims) up to [{half?}] its ([{movement?}] speed|[@movement] speed or @movement speed) [{toward?}] [{safely?}]",
    "@it [peut] (se déplace|se déplacer|vole|voler|nage) [ensuite|en ligne droite] (à concurrence|dans les limites) de [{half?}] sa vitesse [de {movement?}|[de @movement] ou de sa vitesse de @movement] [{toward?}] [{safely?}]",
  ],
  jumps: [
    "@it jumps up to {feet} by spending {cost} of movement",
    "@it effectue un saut d'un maximum de {feet} en dépensant {cost} de déplacement",
  ],
  teleports: [
    "@it [can] [magically] teleports up to {feet} to an unoccupied space it can see",
    "[@it] se téléporte (d'un maximum de {feet} (dans|en|vers) un espace inoccupé qu @it voit|en un espace inoccupé qu @it voit dans un rayon de {feet})",
  ],
  castsListed: [
    "@it (casts one of|can innately cast|has) the following [@class] spells [prepared]|@it is (a|an) {level?} (st|nd|rd|th) level spellcaster",
    "@it (lance l'un des|peut lancer les|a préparé les) sorts [de @class] suivants|@it est un lanceur de sorts de niveau {level?}",
  ],
  casts: [
    "[@it] (casts|can cast) [the] {spells} [spell] [{times?}] [{onSelf?}|on that creature] [in response to (the|that) spell's trigger]",
    "[@it] (lance|peut lancer) [le sort] {spells} [{times?}] [{onSelf?}|sur cette créature] [en réponse au déclencheur du sort [correspondant]]",
  ],
  noComponents: ["requiring no [spell] components", "sans (la moindre composante|composantes de sort)"],
  components: [
    "requiring no (material|{somatic?}) [(or|and) (material|{somatic?})] components",
    "sans composantes (matérielles|{somatic?}) [ni ({somatic?}|matérielles)]",
  ],
  castsWith: [
    "using {ability} as [the|its] spellcasting ability|(its|@selfs) [innate] spellcasting ability is {ability}",
    "(le|la|l) {ability} étant sa caractéristique d'incantation|sa caractéristique d'incantation est (le|la|l) {ability}",
  ],
  castsAsUsual: [
    "using the same spellcasting ability as spellcasting",
    "avec la même caractéristique d'incantation que pour incantation",
  ],
  spellFigures: [
    "< [spell save dc {dc?}] [{bonus?} to hit with spell attacks] >",
    "< [dd [de sauvegarde] [des sorts] {dc?}] [{bonus?} (pour toucher|au toucher) [avec les attaques de sort]] >",
  ],
  spellLasts: ["the [spell's] duration is {time}", "la durée [du sort] (étant|est) de {time}"],
  shifts: [
    "@it shape-shifts (into|to resemble) {forms} [while retaining its game statistics] or it returns to its [true] [@word] form",
    "@it se (transforme|métamorphose) (en|en prenant l'aspect d) {forms} ou [bien] (reprend|retrouve) sa forme [véritable] [(de|d) @word]",
  ],
  keepsFigures: [
    "[other than its size] its game statistics [other than its size] are the same in each form [except for its speed]|" +
      "any equipment it is wearing or carrying isn't transformed",
    "[(en dehors de|hormis) sa catégorie de taille] son profil reste le même (quelle que soit (la|sa) forme|sous chaque forme) [à l'exception de sa vitesse]|" +
      "rien de ce qu @it porte n'est transformé",
  ],
  touches: ["@self touches another creature with its @word", "@self touche une autre créature (de|avec) sa @word"],
  parries: [
    "@it adds {n} to its ac against (that|the|one melee) attack [that would hit it]",
    "@it ajoute {n} à sa ca contre (cette|l|une) attaque [(de|au) corps à corps qui (le|la) toucherait]",
  ],
  turnStartsNear: [
    "a creature @it can see starts its turn within {feet} of @it [{watching?} @it]",
    "une créature que @it voit commence son tour dans un rayon de {feet} @ofIt [{watching?}]",
  ],
  onMiss: ["on a miss", "en cas d'échec de l'attaque"],
  hitByAttack: [
    "@it is hit by (a|an) [{melee?}] attack roll [while holding a weapon]|an attack roll hits @it|to do so @it must see the attacker and be wielding a melee weapon",
    "@it est touché par [un] jet d'attaque [{melee?}] [alors qu @it tient une arme]|un jet d'attaque touche @it",
  ],
  legendaryUses: [
    "legendary action uses : {n} [< {lair?} in lair >]|@it can take {n} legendary actions choosing from the options below",
    "utilisations d'action légendaire : {n} [< {lair?} dans son antre >]|@it peut effectuer {n} actions légendaires",
  ],
} as const;

/** What is true of the creature. */
export const TRAITS = {
  alliesToo: [
    "while in a {feet} emanation originating from @it @it and its allies have {mode} on {rolls}",
    "tant qu'ils (sont|se trouvent) dans une émanation de {feet} centrée sur @it @it et ses alliés ont {mode} aux {rolls}",
  ],
  legendaryResistance: [
    "if @it fails a saving throw it can choose to succeed instead",
    "si @it (rate|échoue à) un jet de sauvegarde @it peut (décider|choisir) de le réussir [tout de même|à la place]",
  ],
  regeneration: [
    "@it regains {n} @hp at the start of (each of its turns|its turn) [{alive?}]",
    "@it récupère {n} @hp au début de (chacun de ses tours|son tour) [{alive?}]",
  ],
  regenerationStops: [
    "if @it takes {types} damage this trait doesn't function (on|at the start of) (its|@selfs) next turn",
    "(si|s) @it subit des dégâts [de|d] {types} ce trait (ne fonctionne pas|est inopérant|n'agit pas) (au [début du]|à son|lors de son|au début de son) [prochain] tour [suivant] [@ofSelf]",
  ],
  diesUnlessRegenerating: [
    "@it dies only if it starts its turn with 0 @hp and doesn't regenerate",
    "@it ne meurt que (si|s) @it commence son tour (à|avec) 0 @hp (et [qu @it] ne (se régénère|régénère) pas|sans se régénérer)",
  ],
  fortitude: [
    "if damage reduces @it to 0 @hp it (makes|must make) a constitution saving throw (<|with a) dc [of] {dc} (plus|+) the damage taken [>] unless the damage is {types} or from a critical hit",
    "si des dégâts font tomber @it à 0 @hp @it effectue un @save de constitution < dd {dc} + les dégâts subis > sauf en cas de dégâts [de|d] {types} ou de coup critique",
  ],
  staysUp: [
    "on a (successful save|success) @it drops to 1 @hp instead",
    "en cas de réussite @it se retrouve [en fait] à 1 @hp",
  ],
  absorbs: [
    "whenever @it is subjected to {type} damage it [takes no damage and instead] regains a number of @hp equal to the @type damage dealt",
    "chaque fois que @it est soumis à des dégâts [de|d] {type} @it [ne subit aucun dégât et] récupère en fait autant de @hp que les dégâts [de|d] @type (infligés|ainsi évités)",
  ],
  eachTurn: [
    "at the {edge} of each of (@selfs|its) turns",
    "(au|à la) {edge} de ((chacun des tours|chaque tour) @ofSelf|chacun de ses tours)",
  ],
  unlessIncapacitated: [
    "unless @it has the incapacitated condition|it can't use this trait if it has the incapacitated condition|provided it doesn't have the incapacitated condition",
    "sauf (si|s) @it subit l'état neutralisé|@it ne peut pas (utiliser|recourir à) ce trait (si|s) @it subit l'état neutralisé",
  ],
  hurtsGrapplers: [
    "@it deals {damage} to any creature (it is grappling or any creature grappling it|grappling it)",
    "@it inflige {damage} à toute créature qui l'agrippe [ou que lui-même agrippe]",
  ],
  hurtsAttackers: [
    "a creature that [touches @it or] hits @it with a melee attack [roll] [while within 5 feet of it] takes {damage}",
    "une créature qui touche @it par (un jet d|une) attaque de corps à corps subit {damage}",
  ],
  explodes: ["@it explodes when it dies|when @it dies it explodes", "@it explose (quand|lorsqu) @it meurt"],
  noOpportunity: [
    "@it doesn't provoke [an] opportunity attack when it (moves|{flying?}) out of an enemy's reach",
    "@it ne provoque pas d'attaque d'opportunité lorsqu @it quitte (l|la zone d) allonge d'un ennemi en (se déplaçant|{flying?})",
  ],
  evasion: [
    "if @it is subjected to an effect that allows it to make a dexterity saving throw to take only half damage @it instead takes no damage " +
      "if it succeeds on the @save and only half damage if it fails",
    "(si|quand|lorsque) @it est soumis à un effet qui lui permet d'effectuer un @save de dextérité pour ne subir que la moitié des dégâts " +
      "@it ne subit [en fait] aucun dégât en cas de réussite et [seulement] la moitié en cas d'échec",
  ],
  sheds: [
    "@it sheds bright light in a {feet} radius and dim light (for|in) an additional {width}",
    "@it (émet|projette) une lumière vive sur un rayon de {feet} et une lumière faible sur {width} (de plus|supplémentaires)",
  ],
  swarm: [
    "@it can occupy another creature's space and vice versa and @it can move through any opening large enough for a @words",
    "@it peut occuper l'espace d'une autre créature et réciproquement et @it peut se déplacer par toute ouverture assez large pour @words",
  ],
  neverHeals: [
    "@it can't regain @hp or gain temporary @hp",
    "@it ne peut ni récupérer de @hp ni recevoir de @hp temporaires",
  ],
  holdsBreath: [
    "@it can hold its breath for {time} [outside water]",
    "@it peut retenir (son souffle|sa respiration) pendant {time} [hors de l'eau]",
  ],
  breathesWater: [
    "@it can breathe air and water",
    "@it peut respirer (sous l'eau comme à l'air libre|aussi bien dans l'air que dans l'eau)",
  ],
  climbs: [
    "@it can climb difficult surfaces including (along|upside down on) ceilings without needing to make an ability check",
    "@it peut parcourir les parois les plus difficiles à escalader y compris les plafonds sans passer par un test de caractéristique",
  ],
  blurred: [
    "attack rolls against @it (are made with|have) {mode}",
    "les jets d'attaque contre @it (subissent|ont) {mode}",
  ],
  ownCondition: ["@self has the {conditions} condition", "@self a l'état {conditions}"],
  burdened: [
    "@it counts as one size larger for the purpose of determining its carrying capacity",
    "@it est considéré comme @words pour déterminer sa capacité de charge",
  ],
  siege: [
    "@it deals double damage to objects and structures",
    "@it inflige (des dégâts doublés|le double de dégâts) aux objets et [aux] structures",
  ],
  immutable: ["@it can't shape-shift", "@it ne peut pas être métamorphosé"],
  whenDamaged: ["if @it takes {types} damage", "(si|s) @it subit des dégâts [de|d] {types}"],
  hurtByStreams: [
    "@it takes {damage} (if|when) it ends its turn in running water",
    "@it subit {damage} (lorsqu|si|s) @it termine son tour dans l'eau vive",
  ],
  leaps: [
    "@selfs long jump is up to {feet} and its high jump is up to {width} with or without a running start",
    "les sauts en longueur @selfs peuvent atteindre {feet} et ses sauts en hauteur {width} avec ou sans élan",
  ],
  hurtBySunlight: [
    "@it takes {damage} (if|when) it starts its turn in sunlight",
    "@it subit {damage} (lorsqu|si|s) @it commence son tour exposé (au|à la lumière du) soleil",
  ],
  reactive: [
    "@it can take one reaction on every turn (of|in a) combat",
    "@it peut jouer une réaction à chaque tour d'un combat",
  ],
  dragsFreely: [
    "@it needn't spend extra movement to move a creature it is grappling",
    "@it n'a pas besoin de dépenser de déplacement supplémentaire pour déplacer une créature qu @it agrippe",
  ],
  spellProof: [
    "@it automatically succeeds on saving throws against spells and other magical effects and the attack rolls of spells automatically miss it",
    "@it réussit automatiquement les jets de sauvegarde contre les sorts et autres effets magiques et les jets d'attaque des sorts le ratent automatiquement",
  ],
} as const;

/** In the brackets after an ability's name. */
export const USAGE = {
  recharge: ["recharge [on a] {n} [- 6]", "recharge {n} [- 6]"],
  daily: ["{n} / day [each]", "{n} / jour [chacun]"],
  inLair: ["or {n} / day in lair", "ou {n} / jour dans son antre"],
  rest: ["recharges after a {rests} rest", "[se] recharge après un repos {rests}"],
  costs: ["costs {n} actions", "coûte {n} actions"],
  form: ["{words} form only", "forme [de|d] {words} uniquement"],
} as const;
