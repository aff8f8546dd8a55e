/** How a creature gets about, and what it is proof against. */
export const HABITS = {
  iceWalk: [
    "@it can move across and climb icy surfaces without needing to make an ability check|" +
      "difficult terrain composed of ice or snow doesn't cost it extra movement",
    "@it peut parcourir et gravir (toute|les) surface (gelée|glacée) sans passer par (le moindre|un) test de caractéristique|" +
      "[tout|le] terrain difficile composé de glace ou de neige ne lui demande aucune dépense de déplacement supplémentaire",
  ],
  seeps: [
    "@it can move through a space as narrow as 1 inch [wide] without (expending extra movement to do so|squeezing)",
    "@it peut se déplacer dans un espace étroit d'une largeur minimale de @n [,|.] [@n] cm sans dépense supplémentaire en déplacement",
  ],
  sharesSpace: [
    "@it can enter (a|an) [hostile] (creature|enemy) s space and stop there",
    "@it peut entrer dans l'espace (d'une créature|d'un ennemi) et s'y arrêter",
  ],
  phasing: [
    "@it can move through other creatures and objects as if they were difficult terrain",
    "@it peut traverser (d'autres|les) créatures et [les] objets comme s'il s'agissait d'un terrain difficile",
  ],
  hurtInObjects: [
    "@it takes {damage} if it ends its turn inside an object",
    "@it subit {damage} (si|s) @it termine son tour à l'intérieur d'un objet",
  ],
  hurtsOnEntering: [
    "the first time @it enters a creature's space on a turn that creature takes {damage}",
    "la première fois (que|qu) @it entre dans l'espace d'une créature (au cours d'un|lors d'un|à un) tour (celle-ci|cette créature) subit {damage}",
  ],
  quenched: [
    "@it takes {damage} for every 5 feet @it moves in water or for every gallon of water splashed on it",
    "@it subit {damage} (pour chaque tranche de|par tranche de|tous les) @feet (qu @it parcourt|parcourus) dans l'eau ou (pour chaque tranche de|par tranche de|tous les) 4 litres d'eau @words",
  ],
  gills: ["@it can breathe only underwater", "@it ne peut respirer que sous l'eau"],
  unscryable: [
    "no magic can observe @it remotely or detect its thoughts without its permission",
    "nulle magie ne permet d'observer @it à distance ni de détecter ses pensées sans son consentement",
  ],
  undetectable: [
    "without @selfs permission no spell can observe @it remotely or detect its thoughts creature type or alignment",
    "nul sort ne permet d'observer @it à distance ni de détecter ses pensées son type de créature ou son alignement sans son consentement",
  ],
  inscrutable: [
    "wisdom < insight > checks made to ascertain its intentions or sincerity (are made with|have) disadvantage",
    "les tests de sagesse < intuition > visant à percer ses intentions ou évaluer sa sincérité subissent le désavantage",
  ],
  reflectsSpells: [
    "if @it is targeted by a magic missile spell or a spell that requires a ranged attack roll roll 1d6",
    "si @it est la cible du sort projectile magique ou de tout autre sort qui nécessite un jet d'attaque à distance lancez 1d6",
  ],
  corrosive: [
    "any nonmagical weapon takes a cumulative -1 penalty to attack rolls immediately after dealing damage to @it and coming into contact with it",
    "toute arme non magique qui inflige (le moindre|des) dégât (au|à) @words en (le|la) touchant physiquement subit aussitôt un malus cumulatif de -1 aux jets d'attaque",
  ],
  reactiveHeads: [
    "for each head @it has beyond one it gets an extra reaction that can be used only for opportunity attacks",
    "pour chaque tête (au-delà de|en plus de) la première @it (reçoit|dispose d) une réaction supplémentaire (réservée aux|qui ne peut servir qu'aux) attaques d'opportunité",
  ],
  affinity: [
    "@it is related to a type of dragon associated with one of the following damage types < gm's choice > : {types}",
    "@it est lié à un type de dragon associé à l'un des types de dégâts suivants < au choix du mj > : {types}",
  ],
} as const;

/** Traits that take several sentences, or that are actions. */
export const WAYS = {
  reborn: [
    "if @it dies outside @words [its body @words [and]] it gains a new body instantly reviving with all its @hp somewhere (in|on) @words",
    "si @it meurt hors @words [son corps @words] [et|tandis qu] @it [en] acquiert aussitôt un nouveau [corps] (et revient|en revenant) à la vie avec tous ses @hp quelque part (dans|sur) @words",
  ],
  returns: [
    "if @it dies @it returns to life in {time} and regains all its @hp [unless {remedy?} is cast on its remains]",
    "(si|s|quand) @it meurt @it revient à la vie (en|au bout de) {time} (et récupère|avec) tous ses @hp [sauf si {remedy?} est lancé sur son cadavre]",
  ],
  onlyRemedy: [
    "only a {remedy} spell can prevent this trait from functioning",
    "seul le sort {remedy} peut empêcher ce trait de fonctionner",
  ],
  heads: ["@it has {n} heads", "@it (a|possède|est doté de) {n} têtes"],
  headDies: [
    "whenever @it takes {n} damage or more on a single turn one of its heads dies",
    "chaque fois (que|qu) @it subit [au moins] {n} dégâts [ou plus] (lors d'un|en un|au cours d'un) (même|seul) tour (l'une|une) de ses têtes meurt",
  ],
  diesHeadless: ["@it dies if all its heads are dead", "@it meurt si toutes ses têtes (sont mortes|meurent)"],
  headsGrow: [
    "at the end of each of its turns when it has at least one living head @it grows {n} heads for each of its heads that died since its last turn unless it has taken {type} damage since its last turn",
    "à la fin de chacun de ses tours (si|s|tant qu) (il lui reste|@it a) au moins une tête [vivante] {n} têtes [lui] (poussent|repoussent) pour chaque tête morte depuis son (dernier tour|tour précédent) " +
      "sauf (si|s) @it a subi des dégâts [de|d] {type} depuis (son dernier tour|son tour précédent|lors)",
  ],
  headsHeal: [
    "@it regains {n} @hp when it grows new heads",
    "@it récupère {n} @hp (quand|lorsque) de nouvelles têtes [lui] poussent",
  ],
  attackPerHead: [
    "@it makes as many {name} attacks as it has heads",
    "@it effectue autant d'attaques (de|d) {name} qu @it (a|possède) de têtes",
  ],
  rollsBloodied: [
    "whenever @it starts its turn bloodied roll 1d6",
    "chaque fois que @it commence son tour en péril lancez 1d6",
  ],
  goesBerserk: ["on a {n} @it goes berserk", "sur un [résultat de] {n} @it devient fou [furieux]"],
  calmed: [
    "@selfs creator if within {feet} of the berserk @word can try to calm it by taking an action to make a dc {dc} charisma < persuasion > check ; @it must be able to hear its creator",
    "le créateur @selfs s'il se trouve dans un rayon de {feet} [@words] peut tenter de le calmer en consacrant une action à un test de charisme < persuasion > dd {dc} ; @it doit (pouvoir|être en mesure d) entendre son créateur",
  ],
  stakeDestroys: [
    "@it is destroyed if a weapon that deals {type} damage is driven into @selfs heart while @it has the incapacitated condition",
    "@it est détruit si une arme infligeant des dégâts {type} est fichée dans son cœur alors (que|qu) @it subit l'état neutralisé",
  ],
  stakeHolds: [
    "if a weapon that deals {type} damage is driven into @selfs heart while @it has the incapacitated condition in its resting place @it has the paralyzed condition until the weapon is removed",
    "si une arme infligeant des dégâts {type} est fichée dans son cœur alors que @it subit l'état neutralisé dans son refuge @it subit l'état paralysé jusqu'à ce que l'arme soit retirée",
  ],
  trained: [
    "@it has proficiency in one skill of the gm's choice and has advantage whenever it makes an ability check using that skill",
    "@it possède la maîtrise d'une compétence au choix du mj et a l'avantage chaque fois qu @it effectue un test de caractéristique s'appuyant sur cette compétence",
  ],
  shieldsRider: [
    "@it can grant resistance to {types} damage to (a rider while it is on @it|anyone riding it)",
    "@it peut (octroyer|conférer) la résistance aux dégâts [de|d] {types} à (son cavalier|un cavalier|quiconque le chevauche) [tant qu @it le chevauche]",
  ],
  swoops: [
    "if @it has a creature grappled @it flies up to [{half?}] its fly speed [{safely?}] and drops that creature",
    "si @it tient une créature agrippée @it vole à concurrence de [{half?}] sa vitesse de vol [{safely?}] et lâche cette créature",
  ],
  isTargeted: [
    "a creature @it can see makes an attack roll against it",
    "une créature que @it voit effectue un jet d'attaque contre @it",
  ],
  picksAlly: [
    "@it chooses a {size} or {other} ally within 5 feet of itself",
    "@it choisit un allié de taille {size} ou {other} dans un rayon de @feet",
  ],
  swaps: [
    "@it and that ally swap places and the ally becomes the target of the attack instead",
    "@it et cet allié échangent leurs places ; l'allié devient la nouvelle cible de l'attaque",
  ],
  splitsWhen: [
    "while @it is {size} or {other} and has {n} + @hp it becomes bloodied or is subjected to {types} damage",
    "alors que @it est de taille {size} ou {other} et dispose d'au moins {n} @hp @it se retrouve en péril ou subit des dégâts [de|d] {types}",
  ],
  splits: ["@it splits into two new @words", "@it se (divise|scinde) en deux (nouvelles|nouveaux) @words"],
  mirrored: [
    "if @it sees its reflection in the cone @it must make this @save",
    "si @it voit son reflet dans le cône @it (effectue|doit effectuer) ce @save",
  ],
} as const;

/** What a creature's own spells have that others' do not. */
export const SPELL_WAYS = {
  coven: [
    "while within {feet} of at least {n} @word allies @it can cast one of the following spells",
    "tant qu @it (est|se trouve) dans un rayon de {feet} d'au moins {n} @word alliées @it peut lancer l'un des sorts suivants",
  ],
  restsBetween: [
    "@it must finish a long rest before using this trait to cast that spell again",
    "@it doit terminer un repos long avant de [pouvoir] (relancer ce sort|lancer de nouveau ce sort) (avec|par|grâce à) ce trait",
  ],
  replacesSpell: ["@it can replace one @words with {spells}", "@it peut remplacer (un|une) @words par {spells}"],
  fadesInLight: [
    "the spell ends early if @it starts or ends its turn in bright light",
    "le sort prend fin prématurément si @it (démarre|commence) [ou termine] son tour sous une lumière vive",
  ],
  seenAcrossPlanes: [
    "@it is visible on the material plane while on the border ethereal and vice versa but it can't affect or be affected by anything on the other plane",
    "@it est visible (sur le|depuis le) plan matériel (quand|lorsqu|tant qu) @it (est|se trouve) (sur|dans) @words et (vice versa|réciproquement|inversement) " +
      "mais @it ne peut ni affecter ni être affecté par (quoi que ce soit|ce qui se trouve) (sur|de) l'autre plan",
  ],
  enthralls: [
    "the charmed target is a willing recipient of @selfs {name} the damage of which doesn't end the spell",
    "la cible charmée est [aussi] un sujet consentant de la {name} @selfs dont les dégâts ne mettent pas fin au sort",
  ],
} as const;
