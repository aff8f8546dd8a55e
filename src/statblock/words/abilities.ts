import { keywords, vocabulary } from "../grammar/vocabulary.ts";

/** Abilities whose name says how they work. */
export const ABILITY_KIND = vocabulary({
  poison: ["poison|venom", "poison|venin"],
  poisonUse: ["poison use|detect poison", "utilisation (du|des) poisons|(usage|détection) (du|des) poisons"],
  disease: ["disease|fever|mummy rot", "maladie|fièvre|putréfaction de [la] momie"],
  curse: ["curse", "malédiction|transmission de lycanthropie|lycanthropie"],
  energyDrain: ["energy drain", "absorption d'énergie"],
  paralysis: ["paralysis|paralyzing touch", "paralysie|toucher paralysant"],
  breath: ["breath [weapon]|(b|br) . weapon|exhalation", "souffle"],
  holdBreath: ["hold breath", "retenir son souffle"],
  /** No breath weapon, though French calls it one. */
  blast: ["", "souffle du tourbillon"],
  gaze: ["gaze", "regard"],
  aura: ["aura [of despair]|shroud", "aura [de désespoir]"],
  stench: ["stench", "puanteur"],
  fearAura: ["fear aura|aura of fear", "aura de (terreur|peur)"],
  unnaturalAura: ["unnatural aura", "aura (surnaturelle|de mort)"],
  menace: ["aura of menace", "aura de menace"],
  presence: ["frightful presence", "présence terrifiante"],
  grab: ["[improved] grab|improved grab", "étreinte"],
  attach: ["attach", "fixation"],
  constrict: ["constrict|impale", "constriction|empalement"],
  bloodDrain: ["blood drain", "absorption de sang"],
  trip: ["trip", "croc-en-jambe"],
  push: ["push", "poussée"],
  pull: ["pull", "attirer"],
  rend: ["rend", "éventration"],
  rake: ["rake", "pattes arrière"],
  trample: ["trample", "piétinement"],
  crush: ["crush", "écrasement"],
  tailSweep: ["tail sweep", "balayage (avec la|de) queue"],
  charge: ["powerful charge", "charge (puissante|en puissance)"],
  powerfulBite: ["powerful bite", "morsure puissante"],
  swallow: ["swallow whole", "engloutissement"],
  web: ["web", "toile"],
  distraction: ["distraction", "distraction"],
  burn: ["burn", "combustion|départ de feu"],
  bleed: ["bleed|wounding", "saignement|hémorragie"],
  rage: ["rage|blood frenzy", "rage|frénésie"],
  sight: ["despair|horrific appearance", "désespoir|apparence (horrible|horrifique|terrifiante)"],
  cursedWound: ["cursed wound", "blessure maudite"],
  shadowBlend: ["shadow blend", "fusion (dans|avec) les ombres"],
  changeShape: ["change shape", "changement de forme"],
  alternateForm: ["alternate form", "transformation"],
  lightSensitivity: ["light sensitivity", "sensibilité à la lumière"],
  lightBlindness: ["light blindness", "aveuglé par la lumière"],
  sunlight: ["sunlight powerlessness", "(impuissance|impuissant) ((à|sous) la lumière du|au) soleil"],
  ferocity: ["ferocity", "férocité"],
  channel: ["channel (positive|negative) energy", "canalisation d'énergie (positive|négative)"],
  rockThrowing: ["rock throwing", "(jet|lancer) de rochers"],
  gaseousForm: ["gaseous form", "état gazeux|forme gazeuse"],
  ethereal: ["ethereal jaunt|etherealness", "forme éthérée|passage dans l'éther"],
  invisibility: ["(natural|greater) invisibility", "invisibilité (naturelle|suprême)"],
});

export const SAVE = vocabulary({
  fort: ["fort|fortitude", "vig|vigueur|jsvigueur"],
  ref: ["ref|reflex", "réf|réflexes"],
  will: ["will", "vol|volonté"],
});

export const SAVE_RESULT = vocabulary({
  half: [
    "[for] half [damage]|(halve|halving) [the|this] [damage]|reduces (the|this) damage (by|to) half",
    "demi-dégâts|[de|la] moitié|1/2 dégâts|divise[r] [les|ces] dégâts par deux",
  ],
  negates: ["negate|negates|resists this effect", "annule|annuler|résister à cet effet"],
  partial: ["partial", "[effet] partiel"],
});

export const SHAPE = vocabulary({
  cone: ["cone", "cône"],
  line: ["line", "ligne"],
  burst: ["radius [burst|sphere]|burst|emanation", "[de] rayon|rayonnement|émanation"],
  spread: ["[radius] spread", "étendue"],
  cube: ["cube", "cube"],
});

export const ACTIVATION = vocabulary({
  free: ["free action", "action libre"],
  swift: ["swift action", "action rapide"],
  immediate: ["immediate action", "action immédiate"],
  move: ["move [equivalent] action|move-equivalent action", "action de mouvement"],
  standard: ["standard action", "action simple"],
  full: ["full-round action", "action complexe"],
});

export const DESCRIPTOR = vocabulary({
  mindAffecting: ["mind-(affecting|influencing)", "mental|mentaux"],
  fear: ["fear", "terreur|peur"],
  charm: ["charm", "charme"],
  compulsion: ["compulsion", "coercition"],
  sonic: ["sonic", "son|sonore|sonique"],
  death: ["death", "mort"],
  poison: ["poison", "poison"],
  disease: ["disease", "maladie"],
  sleep: ["sleep", "sommeil"],
  language: ["language-dependent", "langage"],
  negative: ["negative energy", "énergie négative"],
});

/** Spells that an ability may work like. */
export const MODEL_SPELL = vocabulary({
  fear: ["fear", "terreur"],
  confusion: ["confusion|insanity", "confusion|aliénation mentale"],
  slow: ["slow", "lenteur"],
  charm: ["charm monster", "charme-monstre"],
  charmPerson: ["charm person", "charme-personne"],
  dominate: ["dominate monster", "domination universelle"],
  dominatePerson: ["dominate person", "domination"],
  sleep: ["sleep", "sommeil"],
  hold: ["hold monster", "immobilisation de monstre"],
  holdPerson: ["hold person", "immobilisation de personne"],
  hypnotism: ["hypnotism", "hypnose"],
});

export const TRIGGER = vocabulary({
  twoHits: [
    "with (both|two|at least two)|twice in (one|a|the same) round",
    "(deux|ses deux|les deux) attaques|deux fois (un même adversaire|avec)|ses deux attaques de griffes",
  ],
  hit: [
    "(hit|hits|struck|damaged|injured|bitten|stung|grabbed) [and damaged] (by|with)|(it|that|who) (hits|damages)|must hit|" +
      "(hits|hit) (a|an) (foe|opponent|creature|target)|bitten|touches|touch of|a blow from|melee hit|" +
      "(poisonous|venomous) (bite|sting)|bite (causes|deals)|touch (deals|causes|drains)|must hit",
    "[créature] (frappé|touché|blessé|mordu) (par|et blessé par|ou enveloppé par)|(touche|blesse|touchant) [sa proie|un ennemi] (à l'aide|avec)|" +
      "(doit réussir|réussit) une attaque de|(parvient|parvenant) à mordre|coup porté par|mordu|doit [commencer par] toucher|doit réussir [une|deux] attaques",
  ],
  death: [
    "when (killed|slain|destroyed|reduced to 0 hit points)|is (slain|killed) ,",
    "(est tué|est détruit) ,|réduit à 0 (pv|point de vie)",
  ],
  struck: [
    "(creature|creatures|anyone|opponent|those) (that|who) (strikes|hits|attacks)|(creatures|those) (striking|hitting)",
    "(créature|quiconque) [qui] (frappe|attaque)|créatures qui (frappent|attaquent|touchent)",
  ],
  /** It takes more than a hit, or more than choosing to use it. */
  special: [
    "grapple|grappled|grappling|grapples|held|pinned|pins|swallow|swallowed|inside|engulfed|constricted|critical|" +
      "charges|hour or|immersed|coils|slays|underwater ,|helpless|wins",
    "lutte|agrippé|agrippe|englouti|à l'intérieur|coup critique|charge ,|pendant une heure|sous l'eau ,|sans défense",
  ],
});

export const PROSE = keywords({
  save: ["save|saves|saving throw", "jet de sauvegarde|sauvegarde|js"],
  saveOf: ["save", "jet de|js [de]|jet de sauvegarde de"],
  onFailure: [
    "otherwise|(who|that) (fail|fails) [their saves|the save]|on a (failure|failed save)|if it fails",
    "en cas d'échec|si elle (rate|échoue)",
  ],
  /** Its "ne" forbids nothing. */
  lest: ["", "pour ne pas"],
  onSuccess: [
    "if the (target succeeds on the save|save succeeds)|on a successful save|creatures that successfully save are",
    "en cas de (réussite|succès)",
  ],
  points: ["point [of]|pts [of]", "point (de|d)|point|pts [de]"],
  damage: ["[extra|additional|lethal] damage|hp damage", "[de] dégâts [supplémentaires]|dommages"],
  extra: ["extra|additional|lethal|(an|a) (extra|additional)", "supplémentaire"],
  nonlethal: ["non-lethal|subdual", "non-létaux"],
  ofType: ["of", "de type|de|d"],
  heat: ["heat", "chaleur"],
  bleed: ["bleed", "saignement"],
  bareHanded: ["unarmed", "mains nues"],
  abilityDamage: ["[temporary] damage|temporary", "affaiblissement [temporaire]|perte temporaire"],
  abilityDrain: ["[permanent] drain|permanent", "diminution [permanente]|absorption"],
  drains: ["drains", "absorbe"],
  negativeLevel: ["negative level", "niveau négatif|niveaux négatifs"],
  a: ["a", ""],
  article: ["", "un|une"],
  level: ["level", "niveau|niveaux"],
  melee: [
    "melee (attack|hit)|natural (attack|weapon)|any attack|melee or",
    "attaques (de|au) corps à corps|attaques naturelles",
  ],
  byWeapon: ["melee weapon|hand-held weapon", "arme (de|au) corps à corps"],
  foesOnly: ["hostile|opponent|enemy|enemies|foe", "hostile|adversaire|ennemi"],
  delivery: ["injury|contact|inhaled|ingested", "blessure|contact|inhalation|ingestion"],
  death: ["death|die|dies|[instantly] kill", "mort|mourir"],
  lasting: [
    "for [another|up to]|lasting|(and a|with a) duration of|until",
    "pendant [les]|au cours des|pour|durant|une durée de",
  ],
  permanently: ["permanent|permanently", "permanent|définitivement|de (façon|manière) permanente"],
  withFear: ["(with|in|by) fear", "(de|par la) (peur|terreur)"],
  asSpell: [
    "[affected] as (though|if) by [a|an|the]|as [the|a]|(identical|similar) (with|to) [a|the]|can use a",
    "(équivalent du|comme par le|comme le|comme un|comme|effets du|(identique|semblable) au|similaire à un) sort [de|d]|comme",
  ],
  spell: ["spell|effect|ability", "sort"],
  casterLevel: ["[effective] (caster|manifester) level|cl|ml", "nls|nlse|niveau de lanceur de sorts"],
  casterTail: ["level caster|thlevel caster", "de lanceur de sorts|de lanceur de sort"],
  penaltyOn: ["[morale] penalty (on|to) [all]", "(à|aux|sur) [ses|les|sa|la]"],
  penalty: ["", "malus [de moral] de"],
  slowed: ["slowed", "ralenti"],
  lifeEnergy: ["(negative|positive) energy", "énergie (négative|positive)"],
  catchFire: ["catch [on] fire", "prendre feu|s'enflammer"],
  within: [
    "within|range [of]|a range of|(up|out) to",
    "portée [maximale] [de]|à moins de|(distant|distante) de|se trouvant à|jusqu'à",
  ],
  orLess: ["or less", "ou moins"],
  long: ["long", "de (long|longueur)"],
  lengthOf: ["", "long de"],
  smallerBy: ["smaller by", "plus petit"],
  increment: ["range increment [of]", "facteur de portée [de]"],
  single: [
    "(single|one|any one) [living] (creature|opponent|target|foe)|(stun|enslave) a creature",
    "(un|une) [seul] (adversaire|cible unique|être vivant)",
  ],
  touchAttack: ["[melee] touch attack", "attaque de contact [au corps à corps]"],
  rangedTouch: ["ranged touch [attack]", "[attaque de] contact à distance"],
  once: ["once", "une fois|1 fois"],
  twice: ["twice", "deux fois"],
  times: ["times", "fois"],
  per: ["per|a|each|/", "par|/"],
  every: ["[usable] [once] every", "[utilisable] [une fois|1 fois] (tous|toutes) les|[une fois] touts les"],
  eachRound: ["(each|every|per) round|once per round", "(chaque|par) round|une fois par round"],
  immuneAgain: [
    "cannot be affected [again]|(is|are) (immune|not subject) to",
    "ne (peut|peuvent) plus être affecté|(n'est|ne sont) plus affecté|(est|sont) immunisé contre|n'ont plus à craindre|ne peut plus être affecté par",
  ],
  hasSaved: [
    "(that|who) [successfully] (saves|succeed at this save)|whether or not the save is successful",
    "(réussit|réussissant|réussissent) (son|ce|leur) jet de sauvegarde|que le jet de sauvegarde soit réussi ou non|quiconque réussit son jet de sauvegarde",
  ],
  dcOf: [
    "[the|this|all] [save|poison|check] (dc|dcs) (is|are)|(the|this) save is",
    "(le|les) dd|le jet de sauvegarde est",
  ],
  based: ["based", "(lié|liés) (à la|au|à l)|basé sur (la|le|l)|(dépend|dépendent) (de la|du|de l)"],
  thisIs: ["this is [considered] (a|an)", "(c'est|il s'agit d) un effet"],
  living: ["living (creature|opponent|target)", "créature vivante|être vivant"],
  seeing: ["(that|who) see", "capables de voir"],
  kin: ["(other than|except|aside from) [other|another]", "autre (que|qu)|à l'exception des|exceptés"],
  elves: [
    "elves (have immunity|are immune) [to this] [paralysis|effect]",
    "[les] elfes [y] sont immunisés [contre (ce pouvoir|cet effet)]",
  ],
  humanoids: ["(all|any) humanoid", "(tous les|tout) humanoïde"],
  anySize: ["(of any|any|all) size", "taille quelconque|toutes tailles|n'importe quelle taille"],
  ownSize: ["its [own] size or smaller", "sa taille ou moins"],
  upTo: ["up to", "de taille"],
  orSmaller: ["[size] or smaller|size", "ou (moins|inférieure|plus petit)|au maximum"],
  sizes: ["size [category|categories]", "catégorie de taille"],
  larger: ["larger", "de plus|qu'elle|que lui"],
  smaller: ["smaller", "de moins"],
  fewerHitDice: ["[hd|hit dice] or (fewer|less)", "dv ou moins"],
  hitDice: ["hd", "dv"],
  gains: ["gains", "gagne"],
  temporaryHp: ["temporary hit (point|pint)", "points de vie temporaires"],
  checkModifier: ["check modifier", "au test"],
  modifierOf: ["", "modificateur de"],
  attackBonus: ["attack bonus", "bonus à l'attaque"],
  both: ["initial and secondary (damage|effect)", "effet initial et [effet] secondaire"],
  initial: ["(initial|primary) (damage|effect)", "effet (initial|principal|primaire)|effet affaiblissement"],
  secondary: ["secondary (damage|effect)", "effet secondaire"],
  same: ["[the] same", "identique|idem"],
  onset: ["onset|incubation [period]", "[temps d] incubation|délai"],
  frequency: ["frequency", "fréquence"],
  cure: ["cure", "guérison"],
  consecutive: [
    "[consecutive] saves",
    "(réussites|js|jds|jets de sauvegarde) [réussis] [consécutifs|consécutives|consécutivement]",
  ],
  caveat: ["instead|must save a|see|unless|if|only", "au lieu|second jet|voir|sauf|si|seulement"],
  if: ["if", "si|s"],
  disease: ["disease", "maladie"],
  affliction: ["poison|venom|disease|curse", "poison|venin|maladie|malédiction|surnaturelle"],
  named: ["known as", "appelé"],
  /** Sentences that only tell what the rules already do with such an ability. */
  usual: [
    "(it can then|can then) attempt to start a grapple|if it wins the grapple check|if the attempt fails , the opponent cannot|" +
      "for each such negative level|to remove (a|the|each) negative level|opponents still have|even elves|" +
      "this ability is (always active|a function of|the equivalent of)|" +
      "are immune to the aura|(can|may) suppress or resume|have immunity to the petrification ability|may start a grapple as a free action|can use either its strength modifier|ensuing grapple check|racial bonus on grapple checks|presented here is|a favorite tactic|spell removes the effect from a sickened|creatures with immunity to poison are unaffected|(dc|dcs) (includes|include) a|is treated as a poison effect|if it succeeds on the grapple check|if it gets a hold|that is cornered begins cowering",
    "peut alors tenter d'engager une lutte|s'il remporte le test de lutte|si elle remporte le test de lutte|" +
      "même si la tentative échoue|cette action libre ne nécessite|même les elfes|ce pouvoir provient|" +
      "pour chaque niveau négatif|ce pouvoir est équivalent à un sort|est efficace à la fois|peut [ensuite] tenter d'(engager|initier) une lutte|(s'il|si elle) gagne le test de lutte|dd (inclut|incluent) un|pour ce qui est des tests de lutte|bonus racial de + 4 (aux|sur les) tests de lutte|pour chaque niveau ainsi|immunisées contre le poison ne sont pas|permet d'annuler les effets de la fièvre|sont immunisés contre cet effet",
  ],
  /** Left unread, one of these shows that a sentence states a rule. */
  rule: [
    "immune|immunity|cannot|can't|only|unless|except|even|may|bonus|penalty|dies|check|instead|automatically|" +
      "(does|do) not|no|not|until|spell|treated|see|destroy|destroys|destroyed|can also|additionally|in addition|if|" +
      "also gains|already|fewer|less|evil|good|animal|humanoid|sane|remove|permanent|as long as|non|(when|while) in",
    "immunisé|immunité|ne|n|seul|seulement|uniquement|sauf|à moins|même si|bonus|malus|meurt|test|au lieu|" +
      "automatiquement|aucun|jusqu|sort|considéré|voir|détruit|également|de plus|si|déjà|maléfique|animaux|humanoïde|tant qu|sous forme|sain d'esprit",
  ],
});

/** What a penalty falls on. */
export const PENALISED = vocabulary({
  attack: ["attack [rolls]", "[jets d] attaque"],
  damage: ["damage [rolls]", "[jets de] dégâts"],
  save: ["saves|saving throws", "jets de sauvegarde"],
  ac: ["ac|armor class", "ca"],
});
