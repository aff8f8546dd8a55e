/** What happens at once. */
export const EFFECTS = {
  if: [
    "(if|while|when|provided|against) {tests}",
    "(si|s|quand|lorsque|lorsqu|tant (que|qu)|alors qu|contre|@exposed) {tests}",
  ],
  otherwise: ["[it] otherwise", "sinon"],
  damage: [
    "[[@target] @takes] [an extra] {damage} [on a failed save]",
    "[[@target] @takes] {damage} [supplémentaires] [en cas d'échec]",
  ],
  instead: ["[<] or {damage} if {tests} [>]", "[<] ou {damage} (si|s) {tests} [>]"],
  extra: ["[plus] {damage} if {tests}", "[plus] {damage} [supplémentaires] (si|s) {tests}"],
  half: [
    "half damage [only]|[or] half as much damage on a successful (one|save)",
    "(demi-dégâts|1/2 dégâts) [uniquement]|[ou] la moitié [de ces dégâts] en cas de réussite",
  ],
  push: [
    "([@target] (is|be) pushed|@it pushes @target) [up to] {feet} [straight] away [from @it]",
    "([@target] (est|être) repoussée [@ofSelf]|@it la repousse) [en ligne droite] (d'un maximum de|de|sur) {feet} [en ligne droite] [@ofSelf]",
  ],
  pull: [
    "([@target] (is|be) pulled|@it (pulls|moves) @target) [up to] {feet} [straight] toward @it",
    "@it la (tire|déplace) [en ligne droite|directement] vers @it (d'un maximum de|de) {feet} [en ligne droite]",
  ],
  pullIn: ["[@target] is pulled into @selfs space", "[@target] est tirée dans l'espace @ofSelf"],
  drainMaximum: [
    "@targets hit point maximum (decreases|is reduced) by an amount equal to the [{type?}] damage taken",
    "(son maximum de @hp|le maximum de @hp de @target) (est réduit|diminue) d'un montant égal aux dégâts [[de|d] {type?}] subis",
  ],
  lowerMaximum: [
    "@targets hit point maximum decreases by {amount} [every {time?} that elapse]",
    "(son maximum de @hp|le maximum de @hp de @target) (est réduit|diminue) de {amount} [toutes les {time?}]",
  ],
  feed: ["@it regains @hp equal to that amount", "@it récupère autant de @hp que ce même montant"],
  abilityLoss: [
    "@targets {ability} score (decreases|is reduced) by {amount}",
    "(la valeur de {ability} de @target|sa valeur de {ability}) (est réduite|diminue) de {amount}",
  ],
  regain: ["[@self] regains {amount} @hp", "[@self] récupère {amount} @hp"],
  temporaryHp: ["[@target] gains {amount} temporary @hp", "[@target] reçoit {amount} @hp temporaires"],
  burn: [
    "@target starts burning|creatures and flammable objects in the emanation start burning",
    "@target (s'embrase|prend feu)|les créatures et [les] objets inflammables (de|dans) l'émanation (s'embrasent|prennent feu)",
  ],
  exhaust: ["[@target] gains {n} exhaustion level", "[@target] (reçoit|subit) {n} niveau d'épuisement"],
  die: ["@target dies [and turns to dust]", "@target meurt"],
  dieIfDropped: [
    "a creature dies and turns to dust if reduced to 0 @hp by this attack",
    "une créature que cette attaque fait tomber à 0 @hp meurt [réduite en poussière]",
  ],
  drop: ["@target drops to 0 @hp", "@target tombe à 0 @hp"],
  stable: ["@target (becomes|is) stable", "@target (se retrouve|est|devient) stabilisée"],
  immune: [
    "[if a creature's saving throw is successful [or the effect ends for it]] @target is immune to @selfs @words for [the next] {time}",
    "@target est immunisée contre @words pendant {time}",
  ],
  oncePerRound: [
    "@it can't take this action again until the start of its next turn",
    "@it ne peut [alors] plus entreprendre cette action jusqu'au début de son tour suivant",
  ],
  /** Words that state no rule, or one that the rules follow anyway. */
  nothing: [
    "the @words magically returns to @selfs hand [or hovers within 5 feet of @self] immediately after a ranged attack|" +
      "(possibly causing (it|the attack) to miss)|[at which point] the chain disappears|@self conjures a fiery chain to bind a creature|" +
      "being underwater doesn't grant resistance to this fire damage|ending the effect on itself on a success|" +
      "if it is still @conditions|immediately after another creature's turn @it can expend a use to take one of the following actions|" +
      "@it regains (all expended uses|spent legendary actions) at the start of (each of its turns|its turn)|" +
      "only one legendary action [option] can be used at a time and only at the end of another creature's turn",
    "aussitôt après une attaque à distance @words retourne magiquement dans la main @ofSelf [ou flotte dans un rayon de @feet @ofIt]|" +
      "ce qui peut (la faire rater|faire rater celle-ci)|[stade auquel] la chaîne disparaît|@self invoque une chaîne de feu afin d'entraver une créature|" +
      "être immergé dans l'eau n'octroie pas la résistance à ces dégâts de feu|" +
      "([elle] met (un terme|fin)|mettant (un terme|fin)) à l'effet [sur elle-même] en cas de réussite|si elle est toujours @conditions|" +
      "aussitôt après le tour d'une autre créature @it peut dépenser une utilisation pour entreprendre l'une des actions (ci-après|suivantes)|" +
      "@it récupère toutes ses utilisations dépensées au début de chacun de ses tours",
  ],
} as const;

/** What stays on the target for a while. */
export const LASTING = {
  conditions: [
    "[@target] [also] (has the {conditions} condition|(is|be|become) [knocked] {conditions}|fall {conditions})",
    "([@target] (@takes|a) [aussi] (l'état|les états)|l'état|les états|[@target] (est|être|tomber|tombe)) {conditions}",
  ],
  escape: [
    "< escape dc {dc} > [from (one of {n?}|{allLimbs?}) @words]",
    "< (évasion dd {dc}|dd {dc} pour s'échapper) > [par (l (un|une) des {n?}|{allLimbs?}) @words]",
  ],
  hardEscape: [
    "ability checks made to escape this grapple have disadvantage",
    "les tests de caractéristique (visant à|pour) @words subissent le désavantage",
  ],
  replacing: ["instead of the @conditions condition", "qui remplace l'état @conditions"],
  cursed: ["[@target] (is|be) cursed", "[@target] (est|être) maudite"],
  wounded: ["[@target] receives an infernal wound", "[@target] subit une plaie infernale"],
  swallowed: ["@target is (swallowed|engulfed) [by @it]|@it swallows the target", "@target est engloutie [par @it]"],
  swallows: [
    "@self swallows a {size} or smaller target it is grappling",
    "@self engloutit une cible de taille {size} ou inférieure qu @it agrippe",
  ],
  released: [
    "the grappled condition ends|[which is] no longer grappled|@target isn't grappled",
    "l'état agrippé prend fin|n'est plus agrippée|@target n'est pas agrippée",
  ],
  covered: [
    "[@target] has total cover against attacks and other effects outside @it",
    "[@target] bénéficie d'un abri total contre les attaques et [autres] effets émanant de l'extérieur @ofSelf",
  ],
  suffocating: ["[@target] is suffocating [{gilled?}]", "[@target] s'asphyxie [{gilled?}]"],
  ongoing: [
    "[[@target] @takes] {damages} at the {edge} of each of (its|{selfs?}) turns|at the {edge} of each of its turns @target takes {damages}",
    "[[@target] @takes] {damages} (au|à la) {edge} de (chacun de ses [propres] tours|(chacun des tours|chaque tour) {selfs?})",
  ],
  bleeding: [
    "@target loses {amount} @hp at the start of each of its turns",
    "@target perd {amount} @hp au début de chacun de ses tours",
  ],
  slowed: [
    "@targets speed (decreases|is reduced) by {feet}",
    "(sa vitesse|la vitesse de @target) (est réduite|diminue) de {feet}",
  ],
  halved: [
    "@targets speed is halved",
    "(sa vitesse|la vitesse de @target) est réduite de moitié|@target voit sa vitesse réduite de moitié",
  ],
  stopped: ["@targets speed (is|becomes) 0", "(sa vitesse|la vitesse de @target) (est de|passe à|tombe à) 0"],
  armor: [
    "[@target] takes a {bonus} penalty to ac|its ac increases by {bonus}",
    "[@target] subit un malus de {bonus} à la ca|sa ca augmente de {bonus}",
  ],
  mode: [
    "[@target|{self?}] [also] has {mode} on [an] {rolls} [against a creature]",
    "[[@target|{self?}|il] (@takes|a|bénéficie (de|d))] {mode} (aux|au|à|sur les) {rolls} [correspondant] [contre (cette|une) créature]",
  ],
  nextAttack: [
    "[@target|{self?}] has {mode} on the next attack roll it makes",
    "[@target|{self?}] (@takes|a) {mode} (à son|au) prochain jet d'attaque [intervenant|qu @it effectue]",
  ],
  lessDamage: ["subtracts {amount} from its damage rolls", "soustrait {amount} (à|de) ses jets de dégâts"],
  lessRolled: [
    "@target rolls {amount} whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test",
    "@target lance {amount} chaque fois qu'elle effectue un test de caractéristique ou un jet d'attaque et soustrait le résultat obtenu au test d20",
  ],
  noHealing: ["[@it|@target] (can't|cannot) regain @hp", "[@target] ne peut pas récupérer de @hp"],
  noReactions: [
    "[@target] (can't|cannot) take [a] reactions",
    "[@target] ne peut pas (jouer|entreprendre) de réaction",
  ],
  noQuickActions: [
    "[@target] can't take a bonus action or reaction",
    "[@target] ne peut entreprendre ni action bonus ni réaction",
  ],
  actionOrBonus: [
    "[@target] can take either an action or a bonus action on its turn not both",
    "[@target] peut entreprendre une action ou une action bonus à son tour mais pas les deux",
  ],
  actionOrMove: [
    "[@target] can move or take one action on its turn not both",
    "[@target] peut se déplacer ou entreprendre son action à son tour mais pas les deux",
  ],
  noVerbal: [
    "[@target] can't cast spells with a verbal component",
    "[@target] ne peut pas lancer de sorts à composante verbale",
  ],
  banished: [
    "[@target] is transported to a harmless demiplane",
    "[@target] est transportée sur un demi-plan qui ne présente pas de danger",
  ],
  exposed: [
    "the next attack roll made against @target before the {edge} of @selfs next turn has advantage",
    "le prochain jet d'attaque [effectué] contre @target avant (le|la) {edge} du tour suivant @selfs a l'avantage",
  ],
  attached: ["@self attaches to @target", "@self se fixe à @target"],
  noTeleport: ["[@target] can't teleport", "la téléportation lui est impossible"],
  noRest: [
    "[@target] gains no benefit from finishing [a] {rests} rest",
    "[@target] ne (reçoit|tire) aucun bénéfice (en terminant|lorsqu'elle termine) un repos {rests}",
  ],
  noRecovery: [
    "@targets hit point maximum doesn't return to normal when finishing a long rest",
    "son maximum de @hp ne revient pas à la normale quand elle termine un repos long",
  ],
} as const;

/** How long it stays. */
export const ENDS = {
  untilTurn: [
    "[this effect lasts] (until|before) the {edge} of (@targets|{selfs?}) [{next?}] turn",
    "[l'effet persiste] (jusqu (au|à la)|avant la) {edge} (de son [propre|{next?}] tour [{next?}]|du [prochain] tour [suivant] {selfs?})",
  ],
  thisTurn: ["(until|before) the end of (this|the) turn", "(jusqu'à|avant) la fin de ce tour"],
  for: [
    "for {time}|after {time} it succeeds automatically",
    "pendant {time}|au bout de {time} elle réussit automatiquement ce @save",
  ],
  while: [
    "until (the|this) (grapple|poison|curse) ends|while ({conditions?} [in this way]|cursed|wounded|swallowed|it has the {conditions?} condition)",
    "(ainsi|tant (qu|que) @target (est [ainsi]|a l'état)) ({conditions?}|maudite|blessée|engloutie)|" +
      "tant que persiste (l'empoisonnement|la malédiction)|jusqu'à la fin de (la malédiction|l'empoignade)",
  ],
  untilDamage: [
    "([or] until|this effect ends [early|for the target] if) @target takes [any] damage",
    "(jusqu'à ce qu|cet effet prend fin [prématurément|pour la cible] si) @target (subit|subisse) des dégâts",
  ],
  /** Only the condition that was last named ends. */
  whichDamageEnds: [
    "which ends [early|for the target] if @target takes [any] damage",
    "qui prend fin [prématurément|pour la cible] si @target (subit|subisse) des dégâts",
  ],
  untilWoken: [
    "or [until] a creature within 5 feet of it takes an action to wake it",
    "ou (qu|si) une créature dans un rayon de @feet consacre une action à la réveiller",
  ],
  whileAttached: ["while [@self is] attached", "tant qu @it est ainsi fixée"],
  detached: [
    "the target or a creature within 5 feet of it can (detach @self as an action|take an action to try to detach @self doing so by succeeding on a dc {dc?} @ability < {skill?} > check)|as an action a creature within 5 feet of @it can pull a creature out of it by succeeding on a dc {dc?} @ability < {skill?} > check",
    "la cible ou une créature dans un rayon de @feet d'elle peut décrocher @self au prix d'une action|" +
      "(au prix d|par) une action une créature dans un rayon de @feet @ofIt peut en (extraire|tirer) une créature en réussissant un test de @ability < {skill?} > dd {dc?}",
  ],
  untilDead: ["[or] until @self dies", "[ou] jusqu'à ce que @self meure"],
  repeat: [
    "[@target] (repeats|can repeat) the @save at the end of each of its turns|at the end of each of its turns @target repeats the @save",
    "[@target] (réitère|peut (refaire|retenter|réitérer)) (le|ce|son) @save à la fin de chacun de ses tours|à la fin de chacun de ses tours @target réitère le @save",
  ],
  repeatOnce: [
    "[@target] repeats the @save at the end of its next turn|(when|at which point) it repeats the @save",
    "[@target] réitère (le @save à la fin de son tour suivant|alors son @save)",
  ],
  repeatEvery: ["[@target] repeats the @save every {time} that elapse", "[@target] réitère le @save toutes les {time}"],
  stanched: [
    "the wound closes after {time} after a spell restores @hp to the target or after the target or a creature within 5 feet of it takes an action to stanch the wound doing so by succeeding on a dc {dc} @ability < {skill} > check",
    "la plaie se referme au bout de {time} si un sort [lui] restitue des @hp [à la cible] ou si elle-même ou une créature dans un rayon de @feet d'elle consacre une action à panser la plaie et réussit un test de @ability < {skill} > dd {dc}",
  ],
  regurgitate: [
    "if @it takes {n} damage or more on a single turn from (a creature inside it|the swallowed creature) @it must succeed on a dc {dc} constitution saving throw at the end of that turn or regurgitate (the creature|all swallowed creatures) [each of] which falls in a space within @feet of @it (and has|with) the prone condition",
    "si @it subit {n} dégâts ou plus lors d'un même tour de la part d'une créature engloutie @it doit réussir un @save de constitution dd {dc} à la fin (de ce tour|du tour concerné) sous peine de régurgiter toutes les créatures englouties chacune (tombant|se retrouvant à terre) dans un espace situé (dans un rayon de @feet|à @feet ou moins) @ofIt [et subissant l'état à terre]",
  ],
  freedByDeath: [
    "if @it dies (a|any|the) swallowed (creature|target) (is no longer restrained|no longer has the restrained condition) and can escape from the corpse " +
      "[by] using @feet of movement exiting (prone|with the prone condition)",
    "si @it meurt (les|la) (créatures|cible) englouties (ne subissent plus l'état|n'est plus) entravé et (peuvent|peut) s [en] extraire [du cadavre] " +
      "(en dépensant @feet de déplacement pour se retrouver avec l'état à terre [près du cadavre]|avec l'état à terre en (dépensant|y consacrant) @feet de déplacement)",
  ],
} as const;
