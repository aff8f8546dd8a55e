const OBJECT = [
  "< ac {ac} [;] hp {n} [[;] vulnerability to {types?} damage] [[;] immunity to {immune?} damage] >",
  "< ca {ac} [;] {n} pv [[;] vulnérabilité aux dégâts [de|d] {types?}] [[;] immunité contre les dégâts [de|d] {immune?}] >",
] as const;

/** Rarer things that befall a target. */
export const FATES = {
  breakable: [
    `until the {thing} is destroyed ${OBJECT[0]}|the {thing} can be damaged freeing a creature it has grappled when destroyed ${OBJECT[0]}`,
    `jusqu'à ce que (le|la|l) {thing} soit détruit ${OBJECT[1]}|(le|la|l) {thing} peut subir des dégâts et libère la créature agrippée (si|s) @it est détruit ${OBJECT[1]}`,
  ],
  untilUnseen: [
    "[or] until it ends its turn with @it out of line of sight",
    "[ou] jusqu'à ce qu'elle termine son tour (sans @it dans son champ de vision|hors de vue @ofSelf)",
  ],
  endedBy: [
    "emptying a flask of {remedy} on the target ends the effect early",
    "vider une flasque d {remedy} sur la cible met prématurément fin à l'effet",
  ],
  occupied: [
    "[while swallowing the target] @it can't use {name} [while it has a swallowed target]|@it can't make {name} attacks",
    "[tant qu @it engloutit la cible] @it ne peut pas (recourir à|effectuer d'attaques (de|d)) {name} [quand @it maintient une cible engloutie]",
  ],
  swallowsAtMost: [
    "@it can have (only|up to) {n} (target|creature) swallowed at a time",
    "@it ne peut pas engloutir plus (de|d) {n} (cible|créature) à la fois",
  ],
  holdsAtMost: [
    "@it can grapple one large creature or up to {n} medium or smaller creatures at a time [with @name]",
    "@it peut agripper [à la fois] une créature de taille g ou [jusqu'à|un maximum de] {n} créatures de taille m ou inférieure [à la fois] [avec @name]",
  ],
  digests: [
    "at the end of @selfs next turn @target takes {damage}",
    "à la fin du (tour suivant|prochain tour) @selfs @target subit {damage}",
  ],
  disgorges: [
    "if that damage doesn't kill it @it disgorges it causing it to exit prone",
    "si ces dégâts ne la tuent pas @target est régurgitée par @it dont elle sort avec l'état à terre",
  ],
  amphibious: ["@target can breathe air and water", "@target peut respirer sous l'eau comme à l'air libre"],
  healsOnlyUnderwater: [
    "[@target] can't regain @hp unless it is underwater",
    "[@target] ne peut récupérer de @hp que si elle est sous l'eau",
  ],
  drying: [
    "while @target is outside a body of water @target takes {damage} at the end of every 10 minutes unless moisture is applied to its skin before those minutes have passed",
    "quand @target n'est pas dans l'eau @target subit {damage} à la fin de chaque période de 10 minutes sauf si sa peau est humidifiée dans l'intervalle",
  ],
  corrodesArmor: [
    "nonmagical armor worn by the target takes a -1 penalty to the ac it offers",
    "toute armure non magique portée par la cible subit un malus [cumulatif] de -1 à la ca qu'elle confère",
  ],
  corrodesGear: [
    "the object takes a -1 penalty to the ac it offers < armor > or to its attack rolls < weapon >",
    "l'objet subit un malus de -1 à la ca qu'il octroie < armure > ou à ses jets d'attaque < arme >",
  ],
  failsOutright: ["< {kinds} automatically fail [the @save] >", "< [les] {kinds} ratent automatiquement [ce @save] >"],
  readsHeart: [
    "@self knows the target's emotions and alignment",
    "@self perçoit l'alignement et l'affect actuel de la cible",
  ],
  takesMemories: [
    "@self gains the target's memories if the target is {kinds} and is reduced to 0 @hp by this action",
    "@self acquiert les souvenirs de la cible si elle est {kinds} et si cette action la fait tomber à 0 @hp",
  ],
} as const;

/** Sentences that add no piece. */
export const ASIDES = {
  /** What another clause's piece does anyway. Each opens with the words of its own rule, so it stands nowhere else. */
  implied: [
    "[the] armor is destroyed if the penalty reduces its ac to 10|(the|a) weapon is destroyed if (the|its) penalty reaches -5|" +
      "the penalty can be removed by casting the mending spell on the (armor [or weapon]|weapon)|the creature with the object|" +
      "nonmagical ammunition is destroyed immediately after hitting @it and dealing any damage|" +
      "on a 1 - 5 @it is unaffected|on a 6 @it is unaffected and reflects the spell turning the caster into the target|" +
      "each new @word is one size smaller than the original @word and acts on its initiative|" +
      "the original @word s @hp are divided evenly between the new @word < round down >|" +
      "on each of its turns while berserk @it attacks the nearest creature it can see|" +
      "if no creature is near enough to move to and attack @it attacks an object|" +
      "once @it goes berserk it (continues to be berserk|remains so) until it is destroyed or it is no longer bloodied|" +
      "if this check succeeds @it ceases being berserk until the start of its next turn at which point it resumes rolling for the berserk trait again if it is still bloodied|" +
      "this choice affects other aspects of the stat block|using the spell's normal casting time|" +
      "@it is surrounded by mucus|the target's skin becomes slimy",
    "l'armure est détruite si ce malus réduit sa ca à 10|l'arme est détruite (si ce malus|quand le malus cumulé) atteint -5|" +
      "on peut annuler ce malus en lançant le sort réparation sur l (armure|arme [ou l'armure concernée])|la créature porteuse de l'objet|" +
      "les projectiles non magiques sont détruits dès qu'ils ont touché @it et infligé le moindre dégât|" +
      "sur un résultat de 1 à 5 @it n'est pas affecté|sur un 6 @it n'est pas affecté et renvoie le sort l'incantateur en devenant la cible|" +
      "chaque (nouvelle|nouveau) @word présente une catégorie de taille de moins que (le|la) @word dont @it est issu et agit au même rang d'initiative|" +
      "les @hp (du|de la) @word (d'origine|« parent ») sont divisés équitablement entre les deux (nouvelles|nouveaux) [@word] < (arrondis|arrondir) à l'inférieur >|" +
      "à chacun de ses tours tant qu @it est dans cet état @it attaque la créature la plus proche qu @it voit|" +
      "si aucune créature n'est assez proche pour qu @it puisse se déplacer et l'attaquer @it s'en prend à un objet|" +
      "une fois @it devenu fou @it (continue à l'être|le reste) jusqu'à sa destruction ou qu @it ne soit plus en péril|" +
      "ce choix influe sur d'autres aspects du profil|avec le temps d'incantation normal [du sort]|" +
      "@it est entouré d'un mucus [réactif]|la cible présente une peau visqueuse",
  ],
  /** What changes nothing on a sheet, and stays in the notes for the story or for placing a token. */
  lore: [
    "[in @time] @it can eat through (@feet of|@n inch thick) nonmagical (wood or metal|metal or wood) [in @time]|" +
      "at which point it reappears in an unoccupied space of @selfs choice within @feet of @it|" +
      "while the target has any exhaustion levels it appears @amount years older|its body is then absorbed into @it leaving only equipment behind|" +
      "when the spell ends the target is unaware it was charmed by @it",
    "[en @time] @it peut dévorer une épaisseur de @n cm de (bois ou [de] métal|métal ou [de] bois) non magique [en @time]|" +
      "@it ronge le métal et le bois non magiques à raison de @n cm d'épaisseur par round|" +
      "@target réapparaît en un espace inoccupé au choix @ofSelf dans un rayon de @feet [@ofIt]|" +
      "tant que la cible a le moindre niveau d'épuisement elle paraît @amount ans plus âgée que la réalité|son corps est alors absorbé par @it en ne laissant que son équipement|" +
      "quand le sort prend fin la cible ignore qu'elle a été charmée par @it",
  ],
} as const;
