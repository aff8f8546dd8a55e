- id: 35-KIND
  name: { en: "Extraordinary, spell-like and supernatural", fr: "Pouvoirs extraordinaires, magiques et surnaturels" }
  rules:
    - id: 35-KIND-1
      kind: auto
      en: "An extraordinary ability is no magic: dispelling, spell resistance and antimagic do nothing to it."
      fr: "Un pouvoir extraordinaire n’a rien de magique : dissipation, résistance à la magie et antimagie ne le gênent pas."
    - id: 35-KIND-2
      kind: auto
      en: A spell-like ability can be dispelled, meets spell resistance and fails in antimagic.
      fr: Un pouvoir magique peut être dissipé, se heurte à la résistance à la magie et échoue dans l’antimagie.
    - id: 35-KIND-3
      kind: auto
      en: A supernatural ability fails in antimagic, but cannot be dispelled or countered and ignores spell resistance.
      fr: Un pouvoir surnaturel échoue dans l’antimagie, mais ignore dissipation, contresorts et résistance à la magie.
    - id: 35-KIND-4
      kind: assist
      en: Of the three kinds, only a spell-like ability provokes attacks of opportunity.
      fr: Des trois sortes, seul le pouvoir magique provoque des attaques d’opportunité.

- id: 35-NEG
  name: { en: Energy drain and negative levels, fr: Absorption d’énergie et niveaux négatifs }
  rules:
    - id: 35-NEG-1
      kind: auto
      en: A creature drains energy only when its attack hits. Striking it is safe.
      fr: Une créature n’absorbe l’énergie que si son attaque touche. La frapper est sans danger.
    - id: 35-NEG-2
      kind: auto
      en: Each negative level gives −1 to attacks, saves, skill checks and ability checks.
      fr: Chaque niveau négatif donne −1 aux attaques, aux sauvegardes et aux tests de compétence et de caractéristique.
    - id: 35-NEG-3
      kind: auto
      en: Each negative level counts as one level less in any roll or formula, caster level included.
      fr: Chaque niveau négatif retire un niveau dans tout jet ou calcul, niveau de lanceur de sorts compris.
    - id: 35-NEG-4
      kind: assist
      en: For each negative level the victim gives up one spell or slot of its highest level, until that negative level is gone.
      fr: Pour chaque niveau négatif, la victime renonce à un sort ou emplacement de son plus haut niveau, tant qu’il subsiste.
    - id: 35-NEG-5
      kind: auto
      en: After 24 hours each negative level ends with its own Fortitude save (DC 10 + half the drainer’s HD + its Cha modifier). Failure costs a real level.
      fr: Après 24 heures, chaque niveau négatif s’achève par un jet de Vigueur (DD 10 + la moitié des DV de l’attaquant + son modificateur de Cha). Un échec coûte un vrai niveau.
    - id: 35-NEG-6
      kind: auto
      en: A creature dies when it has as many negative levels as levels, or when its level falls below 1.
      fr: Une créature meurt si elle a autant de niveaux négatifs que de niveaux, ou si son niveau passe sous 1.
    - id: 35-NEG-7
      kind: auto
      en: The drainer gains 5 temporary hit points per level drained, for 1 hour; they add up. Spells, spell-like abilities and psionics give none.
      fr: L’attaquant gagne 5 points de vie temporaires par niveau absorbé, cumulables, pour 1 heure. Sorts, pouvoirs magiques et psioniques n’en donnent pas.
    - id: 35-NEG-8
      kind: assist
      en: A manifester loses one power of its highest level, and the points that it costs, until the negative level is gone.
      fr: Un psioniste perd une faculté de son plus haut niveau, et les points qu’elle coûte, tant que le niveau négatif subsiste.
    - id: 35-NEG-9
      kind: assist
      en: Restoration removes negative levels. Someone slain by them may rise the next night as the killer’s kind, or else as a wight.
      fr: Restauration ôte les niveaux négatifs. Qui en meurt peut se relever la nuit suivante, semblable à son meurtrier ou, à défaut, en nécrophage.
  rulings:
    - en: A negative level costs no hit points. A world setting gives the English SRD’s −5 each.
      fr: Un niveau négatif ne coûte pas de points de vie. Un réglage du monde rétablit les −5 du SRD anglais.
    - en: The penalty counts on the 24-hour save, and saves due together all use the same bonus. The real level moves only when a save fails.
      fr: Le malus compte au jet des 24 heures, et les jets simultanés ont tous le même bonus. Le vrai niveau ne baisse que sur un échec.
    - en: A critical hit doubles the levels drained, still at 5 temporary hit points each. Ability drain gives none.
      fr: Un coup critique double les niveaux absorbés, toujours à 5 points de vie temporaires chacun. La diminution de caractéristique n’en donne pas.

- id: 35-ABIL
  name: { en: Ability damage and drain, fr: Affaiblissement et diminution de caractéristique }
  rules:
    - id: 35-ABIL-1
      kind: auto
      en: Ability damage and drain lower the score, and everything worked out from it follows.
      fr: Affaiblissement et diminution abaissent la caractéristique, et tout ce qui en découle suit.
    - id: 35-ABIL-2
      kind: auto
      en: Each damaged ability regains 1 point with a night’s rest, or 2 with a day in bed. Drain never heals by itself.
      fr: Chaque caractéristique affaiblie regagne 1 point par nuit de repos, ou 2 par journée au lit. Une diminution ne guérit jamais seule.
    - id: 35-ABIL-3
      kind: assist
      en: Every restoration spell cures ability damage. The lesser one cannot cure drain.
      fr: Tous les sorts de restauration soignent l’affaiblissement. La restauration partielle ne peut rien contre la diminution.
    - id: 35-ABIL-4
      kind: auto
      en: At Strength or Dexterity 0 a creature is helpless and cannot move. At Constitution 0 it is dead. At 0 in a mental score it is unconscious.
      fr: À 0 en Force ou en Dextérité, on est sans défense et immobile. À 0 en Constitution, on est mort. À 0 dans une caractéristique mentale, inconscient.
    - id: 35-ABIL-5
      kind: auto
      en: A score stops at 0. Any further loss is not counted.
      fr: Une caractéristique s’arrête à 0. Le surplus n’est pas compté.
    - id: 35-ABIL-6
      kind: auto
      en: "Having no score is not having 0: the modifier is +0, nothing can lower it, and the creature does not collapse."
      fr: "Ne pas avoir une caractéristique n’est pas l’avoir à 0 : le modificateur est +0, rien ne l’abaisse et la créature ne s’effondre pas."
    - id: 35-ABIL-7
      kind: auto
      en: "A penalty with a duration is not ability loss: the points all return when it ends."
      fr: "Un malus à durée limitée n’est pas une perte : tous les points reviennent à son terme."
    - id: 35-ABIL-8
      kind: auto
      en: Each step of the Constitution modifier, up or down, moves current and maximum hit points by 1 per Hit Die.
      fr: Chaque point de modificateur de Constitution gagné ou perdu déplace les points de vie, actuels et maximaux, de 1 par dé de vie.
    - id: 35-ABIL-9
      kind: auto
      en: Lost Constitution never takes maximum hit points below 1 per Hit Die.
      fr: La perte de Constitution ne ramène jamais le maximum de points de vie sous 1 par dé de vie.
    - id: 35-ABIL-10
      kind: auto
      en: A creature’s draining touch is supernatural, and works only when that creature attacks.
      fr: Le contact affaiblissant d’une créature est surnaturel, et n’agit que lorsqu’elle attaque.
  rulings:
    - en: Ability damage heals through rest, not through sleepless time.
      fr: L’affaiblissement guérit par le repos, pas par le temps passé sans dormir.
    - en: The floor of 1 hit point per Hit Die limits the maximum. Current hit points fall as far as the maximum does.
      fr: Le plancher de 1 point de vie par dé de vie limite le maximum. Les points de vie actuels baissent d’autant que lui.
    - en: An attack’s own ability loss needs no wound. A poison that the attack carries is not doubled by a critical hit.
      fr: La perte de caractéristique propre à une attaque n’exige pas de blessure. Le poison qu’elle porte n’est pas doublé par un critique.

- id: 35-AM
  name: { en: Antimagic, fr: Antimagie }
  rules:
    - id: 35-AM-1
      kind: auto
      en: Spells and spell-like or supernatural abilities cannot be used inside the field, and do nothing to a target inside it. Extraordinary abilities work.
      fr: Sorts, pouvoirs magiques et surnaturels sont inutilisables dans la zone et sans effet sur une cible qui s’y trouve. Les pouvoirs extraordinaires fonctionnent.
    - id: 35-AM-2
      kind: auto
      en: Running magic is suppressed inside. Its time keeps passing, and it resumes outside if any is left.
      fr: La magie en cours y est réprimée. Sa durée continue de s’écouler, et elle reprend dehors s’il en reste.
    - id: 35-AM-3
      kind: auto
      en: An area centred outside the field works on the part outside. Centred inside, it works nowhere.
      fr: Un effet de zone centré dehors agit sur sa partie extérieure. Centré dedans, il n’agit nulle part.
    - id: 35-AM-4
      kind: auto
      en: Summoned creatures and incorporeal undead vanish in the field, and return in place when it leaves. Constructs, elementals, outsiders and corporeal undead carry on.
      fr: Créatures convoquées et morts-vivants intangibles y disparaissent, et reviennent sur place quand la zone s’éloigne. Créatures artificielles, élémentaires, Extérieurs et morts-vivants tangibles continuent d’agir.
    - id: 35-AM-5
      kind: auto
      en: A magic item is an ordinary one while inside, and comes to no harm.
      fr: Un objet magique y redevient ordinaire, sans subir de dommage.
    - id: 35-AM-6
      kind: auto
      en: Fields that overlap neither cancel nor strengthen each other.
      fr: Deux zones qui se recouvrent ne s’annulent ni ne se renforcent.
    - id: 35-AM-7
      kind: assist
      en: Walls of force and prismatic walls or spheres stand in the field. It cannot be dispelled. Disjunction ends it on 1% per caster level; if that fails, items inside are spared.
      fr: Murs de force, murs et sphères prismatiques y résistent. La zone ne peut être dissipée. Disjonction l’abat à 1 % par niveau de lanceur ; sinon, les objets qui s’y trouvent sont épargnés.

- id: 35-DEATH
  name: { en: Death attacks, fr: Attaques de mort }
  rules:
    - id: 35-DEATH-1
      kind: auto
      en: A death attack kills at once, with no chance to stabilise, unless the victim makes its save (usually Fortitude, if there is one).
      fr: Une attaque de mort tue sur-le-champ, sans stabilisation possible, sauf sauvegarde réussie (en général Vigueur, s’il y en a une).
    - id: 35-DEATH-2
      kind: auto
      en: A dead creature counts as having −10 hit points, whatever killed it.
      fr: Un mort est compté à −10 points de vie, quelle qu’en soit la cause.
    - id: 35-DEATH-3
      kind: auto
      en: Death ward stops a death attack. Raise dead cannot bring back its victim.
      fr: Protection contre la mort arrête une attaque de mort. Rappel à la vie ne ramène pas sa victime.

- id: 35-GAZE
  name: { en: Gaze attacks, fr: Attaques de regard }
  rules:
    - id: 35-GAZE-1
      kind: auto
      en: Everyone in range of a gaze saves at the start of their own turn. A gaze is supernatural unless a spell gives it.
      fr: Quiconque est à portée d’un regard fait une sauvegarde au début de son tour. Un regard est surnaturel, sauf s’il vient d’un sort.
    - id: 35-GAZE-2
      kind: assist
      en: Averting your eyes gives a 50% chance each round to need no save, but the gazer has concealment from you.
      fr: Détourner les yeux donne chaque round 50 % de chances d’éviter le jet, mais la créature bénéficie d’un camouflage contre vous.
    - id: 35-GAZE-3
      kind: assist
      en: With eyes closed or back turned you need no save, but the gazer has total concealment from you.
      fr: Les yeux fermés ou le dos tourné, vous évitez le jet, mais la créature bénéficie d’un camouflage total contre vous.
    - id: 35-GAZE-4
      kind: auto
      en: With an attack action the gazer forces one more save on one target.
      fr: Par une action d’attaque, la créature impose un jet de plus à une cible.
    - id: 35-GAZE-5
      kind: auto
      en: A creature is immune to its own gaze, and cannot use it while invisible.
      fr: Une créature est immunisée contre son regard, et ne peut s’en servir si elle est invisible.
    - id: 35-GAZE-6
      kind: auto
      en: If the gazer is concealed, its miss chance is also your chance to need no save. This is rolled apart from averting your eyes.
      fr: Si la créature est camouflée, le risque de la rater est aussi votre chance d’éviter le jet. Il se tire à part des yeux détournés.
    - id: 35-GAZE-7
      kind: auto
      en: If you cannot see the gazer you are safe. Darkvision exposes you; blindsight does not.
      fr: Qui ne voit pas la créature ne risque rien. La vision dans le noir expose ; la vision aveugle, non.
    - id: 35-GAZE-8
      kind: assist
      en: An image or reflection of the gazer is harmless. An intelligent gazer can switch its gaze off.
      fr: L’image ou le reflet de la créature est inoffensif. Si elle est intelligente, elle peut suspendre son regard.
  rulings:
    - en: Averted eyes give the same 50% against a gaze used as an attack.
      fr: Les yeux détournés donnent les mêmes 50 % contre un regard employé comme attaque.

- id: 35-BREATH
  name: { en: Breath weapons, fr: Attaques de souffle }
  rules:
    - id: 35-BREATH-1
      kind: auto
      en: A breath is a supernatural standard action with no attack roll. Each creature in the area saves, usually for half damage.
      fr: Un souffle est une action simple surnaturelle, sans jet d’attaque. Chaque créature dans la zone fait une sauvegarde, en général pour demi-dégâts.
    - id: 35-BREATH-2
      kind: auto
      en: An ability with daily uses or a recharge time can be used only while a use is left and it has recharged.
      fr: Un pouvoir limité par jour ou à délai de recharge ne sert que s’il reste une utilisation et que le délai est écoulé.
    - id: 35-BREATH-3
      kind: auto
      en: A creature is immune to its own breath, and can use it even if it does not breathe.
      fr: Une créature est immunisée contre son souffle, et peut s’en servir même sans respirer.

- id: 35-CHARM
  name: { en: Charm and compulsion, fr: Charme et coercition }
  rules:
    - id: 35-CHARM-1
      kind: text
      en: A charmed creature takes the charmer for a friend. It keeps its alignment and loyalties, learns no language, fights its allies only to shield the charmer, and refuses suicidal orders.
      fr: Une créature charmée prend le charmeur pour un ami. Elle garde alignement et loyautés, n’apprend aucune langue, ne combat ses alliés que pour le protéger et refuse les ordres suicidaires.
    - id: 35-CHARM-2
      kind: assist
      en: An order that goes beyond friendship can be refused with an opposed Charisma check. An abhorrent one gives a new save to break free.
      fr: Un ordre qui dépasse l’amitié se refuse par un test de Charisme opposé. Un ordre révoltant donne une nouvelle sauvegarde pour se libérer.
    - id: 35-CHARM-3
      kind: auto
      en: A charm ends when the charmer or one of its allies attacks the subject.
      fr: Le charme cesse dès que le charmeur ou l’un de ses alliés attaque le sujet.
    - id: 35-CHARM-4
      kind: text
      en: A compulsion forces obedience. Neither it nor a charm makes the subject offer what was not asked for.
      fr: Une coercition force l’obéissance. Ni elle ni un charme ne poussent le sujet à offrir ce qu’on ne lui demande pas.

- id: 35-EVA
  name: { en: Evasion, fr: Esquive totale }
  rules:
    - id: 35-EVA-1
      kind: auto
      en: With evasion, a successful Reflex save for half damage means no damage, even when caught unawares. It is extraordinary, and helps no other save.
      fr: Avec l’esquive totale, un jet de Réflexes réussi pour demi-dégâts les annule, même par surprise. Ce pouvoir extraordinaire n’aide aucun autre jet.
    - id: 35-EVA-2
      kind: auto
      en: Improved evasion takes no damage on such a save, and only half on a failure.
      fr: L’esquive extraordinaire annule les dégâts sur un tel jet, et les réduit de moitié en cas d’échec.
    - id: 35-EVA-3
      kind: auto
      en: Neither works for someone helpless, bound or squeezing, nor for a rogue or monk in medium or heavy armour.
      fr: Aucune ne sert à qui est sans défense, ligoté ou à l’étroit, ni au roublard ou au moine en armure intermédiaire ou lourde.

- id: 35-GAS
  name: { en: Gaseous form, fr: État gazeux }
  rules:
    - id: 35-GAS-1
      kind: auto
      en: A gaseous creature has damage reduction 10/magic. Magic of every kind affects it as usual.
      fr: Une créature gazeuse a une réduction des dégâts de 10/magie. Toute magie l’affecte normalement.
    - id: 35-GAS-2
      kind: auto
      en: It can make no physical attack, cast no spell with components, and use no supernatural ability but this form.
      fr: Elle ne peut ni attaquer physiquement, ni lancer de sort à composantes, ni user d’un autre pouvoir surnaturel que cet état.
    - id: 35-GAS-3
      kind: auto
      en: Its AC is its touch AC plus any armour made of force.
      fr: Sa CA est sa CA de contact, plus toute armure de force.
    - id: 35-GAS-4
      kind: auto
      en: Nothing that must be inhaled can harm it.
      fr: Rien de ce qui doit être inhalé ne l’atteint.
    - id: 35-GAS-5
      kind: text
      en: It flies but cannot run. It slips through cracks, not through solids or liquids. Wind moves it without harm.
      fr: Elle vole mais ne court pas. Elle passe par les fissures, pas à travers solides ou liquides. Le vent la déplace sans la blesser.
    - id: 35-GAS-6
      kind: assist
      en: Telling it from mist takes a DC 15 Spot check. In fog or smoke it has +20 to Hide.
      fr: La distinguer d’une brume demande un test de Détection DD 15. Dans le brouillard ou la fumée, elle a +20 en Discrétion.

- id: 35-PSI
  name: { en: Psionic creatures, fr: Créatures psioniques }
  rules:
    - id: 35-PSI-1
      kind: assist
      en: A creature that manifests by nature follows one class’s rules for powers and items, without that class’s features.
      fr: Une créature qui manifeste par nature suit les règles d’une classe pour ses facultés et objets, sans en avoir les aptitudes.
    - id: 35-PSI-2
      kind: auto
      en: "Levels in that class add to its innate manifester level: 9 innate and 5 in the class make 14."
      fr: "Ses niveaux dans cette classe s’ajoutent à son niveau de manifestation inné : 9 innés et 5 de classe font 14."
    - id: 35-PSI-3
      kind: auto
      en: Another psionic class shares the same points, but has its own powers and manifester level.
      fr: Une autre classe psionique partage les mêmes points, mais a ses propres facultés et son propre niveau de manifestation.
  rulings:
    - en: These rules are for creatures with power points. One without them has psi-like abilities.
      fr: Ces règles valent pour les créatures dotées de points psi. Les autres ont des pouvoirs psioniques.

- id: 35-FH
  name: { en: Fast healing, fr: Guérison accélérée }
  rules:
    - id: 35-FH-1
      kind: auto
      en: At the start of each of its turns the creature heals that many hit points, up to its maximum. This is extraordinary, and stops at death.
      fr: Au début de chacun de ses tours, la créature regagne ce nombre de points de vie, jusqu’à son maximum. Ce pouvoir extraordinaire cesse à sa mort.
    - id: 35-FH-2
      kind: auto
      en: Nonlethal damage heals first. What is left restores hit points.
      fr: Les dégâts non létaux guérissent d’abord. Le reste rend des points de vie.
    - id: 35-FH-3
      kind: assist
      en: It does nothing for lost limbs, hunger, thirst or suffocation, and adds nothing to the healing of a polymorph.
      fr: Elle ne peut rien pour un membre perdu, la faim, la soif ou l’asphyxie, et n’ajoute rien aux soins d’une métamorphose.

- id: 35-FIRE
  name: { en: Fire immunity, fr: Immunité contre le feu }
  rules:
    - id: 35-FIRE-1
      kind: auto
      en: A creature immune to fire takes no fire damage.
      fr: Une créature immunisée contre le feu n’en subit aucun dégât.
    - id: 35-FIRE-2
      kind: auto
      en: A vulnerable creature takes half as much again from that energy, whether or not it saves. The fire subtype is vulnerable to cold.
      fr: Une créature vulnérable subit moitié plus de dégâts de cette énergie, sauvegarde réussie ou non. Le sous-type feu est vulnérable au froid.
  rulings:
    - en: Only the subtype or a stated vulnerability makes a creature vulnerable. A world setting ties it to any fire or cold immunity, as the English SRD does.
      fr: Seul le sous-type ou une vulnérabilité déclarée rend vulnérable. Un réglage du monde la lie à toute immunité au feu ou au froid, comme le SRD anglais.

- id: 35-COLD
  name: { en: Cold immunity, fr: Immunité contre le froid }
  rules:
    - id: 35-COLD-1
      kind: auto
      en: A creature immune to cold takes no cold damage.
      fr: Une créature immunisée contre le froid n’en subit aucun dégât.
    - id: 35-COLD-2
      kind: auto
      en: "The cold subtype is vulnerable to fire: it takes half as much again, whether or not it saves."
      fr: "Le sous-type froid est vulnérable au feu : il en subit moitié plus, sauvegarde réussie ou non."

- id: 35-INC
  name: { en: Incorporeality, fr: Intangibilité }
  rules:
    - id: 35-INC-1
      kind: auto
      en: Only incorporeal attackers, magic weapons, spells and spell-like or supernatural abilities can harm an incorporeal creature. Ordinary fire or acid cannot.
      fr: "Pour blesser une créature intangible, il faut être intangible soi-même ou employer une magie : arme, sort, pouvoir magique ou surnaturel. Le feu ou l’acide ordinaires, jamais."
    - id: 35-INC-2
      kind: auto
      en: It has a 50% chance to ignore damage from a corporeal source.
      fr: Elle a 50 % de chances d’ignorer les dégâts d’une source tangible.
    - id: 35-INC-3
      kind: auto
      en: Force effects and ghost touch weapons need no such roll.
      fr: Les effets de force et les armes spectrales se passent de ce jet.
    - id: 35-INC-4
      kind: auto
      en: It takes no extra damage from critical hits, precision or a favoured enemy bonus.
      fr: Elle ne subit ni coups critiques, ni dégâts de précision, ni bonus d’ennemi juré.
    - id: 35-INC-5
      kind: auto
      en: Its attacks meet touch AC, plus any force or ghost touch armour.
      fr: Ses attaques visent la CA de contact, plus toute armure de force ou spectrale.
    - id: 35-INC-6
      kind: auto
      en: It cannot be tripped or grappled, and never falls.
      fr: On ne peut ni lui faire un croc-en-jambe ni l’agripper, et elle ne tombe jamais.
    - id: 35-INC-7
      kind: text
      en: It moves in any direction, through water and solids; inside a solid it is blind and has +2 to Listen. It has no weight, smell or tracks, is silent at will, and cannot hold objects.
      fr: Elle va en tous sens, à travers l’eau et les solides ; dans un solide, elle est aveugle et a +2 en Perception auditive. Sans poids, odeur ni traces, silencieuse à volonté, elle ne peut rien saisir.
  rulings:
    - en: One roll per attack, after any concealment roll, voids its damage and all that rides on it. Harmless or damage-free magic needs none. A world setting exempts positive and negative energy, as the English SRD does.
      fr: Un seul jet par attaque, après celui du camouflage, annule ses dégâts et ce qui les accompagne. La magie inoffensive ou sans dégâts s’en passe. Un réglage du monde en exempte les énergies positive et négative, comme le SRD anglais.

- id: 35-INV
  name: { en: Invisibility, fr: Invisibilité }
  rules:
    - id: 35-INV-1
      kind: auto
      en: An invisible creature cannot be seen, even by darkvision. Attacks on it miss 50% of the time, even once it is located. True seeing and blindsight undo this.
      fr: Une créature invisible échappe à la vue, même à la vision dans le noir. Même localisée, on la rate une fois sur deux. Vision lucide et vision aveugle y remédient.
    - id: 35-INV-2
      kind: auto
      en: While unseen it takes critical hits, but no precision or favoured enemy damage.
      fr: Tant qu’on ne la voit pas, elle subit les coups critiques, mais ni dégâts de précision ni bonus d’ennemi juré.
    - id: 35-INV-3
      kind: auto
      en: It has +2 to attack a sighted foe that cannot see it, and meets that foe’s flat-footed AC.
      fr: Elle a +2 pour attaquer un adversaire doué de vue qui ne la voit pas, et vise sa CA pris au dépourvu.
    - id: 35-INV-4
      kind: assist
      en: "Within 30 ft, Spot notices it: DC 20 if it is active, 30 if still, 40 if inert or unbreathing. Finding its square is 20 harder."
      fr: "À 9 m ou moins, Détection la remarque : DD 20 si elle s’active, 30 si elle est immobile, 40 si elle est inerte ou ne respire pas. Trouver sa case ajoute 20."
    - id: 35-INV-5
      kind: assist
      en: "A free Listen check each round notices it: DC 0 if it talks or fights, else its Move Silently (−4 at full speed, −20 running). Add 1 per 10 ft, 5 for a door, 15 for a stone wall, and 20 to find its square."
      fr: "Un test libre de Perception auditive par round la remarque : DD 0 si elle parle ou se bat, sinon son Déplacement silencieux (−4 à pleine vitesse, −20 en courant). Ajoutez 1 par 3 m, 5 pour une porte, 15 pour un mur de pierre et 20 pour trouver sa case."
    - id: 35-INV-6
      kind: assist
      en: "As a standard action you may grope in two adjacent squares: a harmless touch attack that misses 50% of the time. If it hits you from 5 ft, you know its square until it moves."
      fr: "Par une action simple, vous tâtonnez dans deux cases adjacentes : attaque de contact sans dégâts, ratée une fois sur deux. Si elle vous frappe à 1,50 m, vous connaissez sa case jusqu’à ce qu’elle bouge."
    - id: 35-INV-7
      kind: assist
      en: If you have not located it, pick a square; a wrong one looks like any miss. The miss chance is 20% in water, and the GM may lower it for a huge, slow target.
      fr: Si vous ne l’avez pas localisée, choisissez une case ; une erreur ressemble à tout autre échec. Le risque de rater est de 20 % dans l’eau, et le MJ peut le réduire pour une cible énorme et lente.
    - id: 35-INV-8
      kind: auto
      en: With Blind-Fight, roll a melee miss chance twice and miss only if both say so. Unseen attackers gain nothing against you in melee.
      fr: "Avec Combat en aveugle, tirez deux fois le risque de rater au corps à corps : il faut deux échecs. Un attaquant invisible n’y a aucun avantage contre vous."
    - id: 35-INV-9
      kind: auto
      en: Scent, blindsight and Blind-Fight fail against ethereal creatures and invisible incorporeal ones. Spot and Listen fail against ethereal ones.
      fr: Odorat, vision aveugle et Combat en aveugle échouent contre les créatures éthérées, ou intangibles et invisibles. Détection et Perception auditive échouent contre les éthérées.
    - id: 35-INV-10
      kind: text
      en: Its tracks, its light, flour thrown on it and what it picks up without stowing can all be seen. Detection spells work on it.
      fr: Ses traces, sa lumière, la farine qu’on lui jette et ce qu’elle ramasse sans le ranger restent visibles. Les sorts de détection la repèrent.
  rulings:
    - en: Any being that does not breathe takes the Spot DC of 40.
      fr: Tout être qui ne respire pas relève du DD 40 en Détection.

- id: 35-DIS
  name: { en: Disease, fr: Maladie }
  rules:
    - id: 35-DIS-1
      kind: auto
      en: A creature exposed to a disease makes a Fortitude save, which the GM may keep secret. Success ends the matter.
      fr: Une créature exposée à une maladie fait un jet de Vigueur, que le MJ peut garder secret. Une réussite clôt l’affaire.
    - id: 35-DIS-2
      kind: auto
      en: After a failed save, the disease strikes when its incubation ends.
      fr: Après un échec, la maladie frappe à la fin de son incubation.
    - id: 35-DIS-3
      kind: auto
      en: From then on the victim saves once a day, and each failure repeats the effects.
      fr: La victime fait ensuite un jet par jour, et chaque échec répète les effets.
    - id: 35-DIS-4
      kind: auto
      en: Two successful saves in a row cure it, unless the disease says otherwise. Damage already taken stays.
      fr: Deux réussites de suite la guérissent, sauf si la maladie en décide autrement. Les pertes déjà subies demeurent.
  rulings:
    - en: There is no save when incubation ends. The first daily save comes a day later.
      fr: Il n’y a pas de jet à la fin de l’incubation. Le premier jet quotidien vient un jour après.

- id: 35-POLY
  name: { en: Polymorph, fr: Métamorphose }
  rules:
    - id: 35-POLY-1
      kind: assist
      en: You gain the form’s Strength, Dexterity, Constitution, natural armour and weapons, extraordinary attacks, racial skill bonuses and movement (at most 60 ft, or 120 ft flying).
      fr: Vous prenez de la forme sa Force, sa Dextérité, sa Constitution, son armure et ses armes naturelles, ses attaques extraordinaires, ses bonus raciaux de compétence et ses déplacements (18 m au plus, 36 m en vol).
    - id: 35-POLY-2
      kind: auto
      en: You keep your mental scores, hit points, base attack, base saves, alignment and type. Bane and slaying weapons go by your true type.
      fr: Vous gardez caractéristiques mentales, points de vie, bonus de base à l’attaque et aux sauvegardes, alignement et type. Les armes tueuses ou mortelles visent votre vrai type.
    - id: 35-POLY-3
      kind: assist
      en: Within any Hit Dice limit, the form may be of your own type, or an aberration, animal, dragon, fey, giant, humanoid, magical beast, monstrous humanoid, ooze, plant or vermin.
      fr: Dans la limite de dés de vie éventuelle, la forme est de votre type, ou bien aberration, animal, dragon, fée, géant, humanoïde, créature magique, humanoïde monstrueux, vase, plante ou vermine.
    - id: 35-POLY-4
      kind: assist
      en: A favoured enemy bonus needs the foe to be recognised. Bonuses against giants go by the shape. Gear that the form cannot use melds into it and stops working.
      fr: Le bonus d’ennemi juré exige de reconnaître l’adversaire. Les bonus contre les géants suivent la forme. L’équipement inutilisable s’y fond et cesse d’agir.
  rulings:
    - en: A new form causes no disorientation, and does not change your type.
      fr: Une nouvelle forme ne désoriente pas et ne change pas votre type.

- id: 35-SCENT
  name: { en: Scent, fr: Odorat }
  rules:
    - id: 35-SCENT-1
      kind: assist
      en: "Scent notices a creature within 30 ft: 60 ft if it is upwind, 15 ft if downwind. Double that for a strong smell, triple it for an overpowering one. It is extraordinary."
      fr: "L’odorat remarque une créature à 9 m : 18 m si le vent vient d’elle, 4,50 m s’il va vers elle. Doublez pour une odeur forte, triplez pour une odeur suffocante. Il est extraordinaire."
    - id: 35-SCENT-2
      kind: auto
      en: Finding a smell’s direction takes a move action. Within 5 ft scent gives the square, but it is never sight.
      fr: Trouver la direction d’une odeur prend une action de mouvement. À 1,50 m, l’odorat donne la case, mais ne vaut jamais la vue.
    - id: 35-SCENT-3
      kind: assist
      en: With Track, following a scent is a DC 10 Survival check (20 if it is masked), +2 per hour of its age, whatever the ground or light.
      fr: Avec Pistage, suivre une odeur est un test de Survie DD 10 (20 si elle est masquée), +2 par heure écoulée, quels que soient le sol et la lumière.
    - id: 35-SCENT-4
      kind: text
      en: The creature knows familiar smells. Masking odours spoil its scent, and so does water if it breathes air.
      fr: La créature reconnaît les odeurs familières. Une odeur masquante la déroute, tout comme l’eau si elle respire de l’air.
  rulings:
    - en: "Scent and tremorsense only locate: the 50% miss chance stays. A creature has the senses that its traits list, not those of its type."
      fr: "Odorat et perception des vibrations ne font que localiser : le risque de rater de 50 % demeure. Une créature a les sens que donnent ses traits, pas ceux de son type."

- id: 35-PARA
  name: { en: Paralysis, fr: Paralysie }
  rules:
    - id: 35-PARA-1
      kind: auto
      en: A paralysed creature is helpless, with Strength and Dexterity counted as 0. It cannot speak, move or act physically.
      fr: Une créature paralysée est sans défense, sa Force et sa Dextérité comptant pour 0. Elle ne peut ni parler, ni bouger, ni agir physiquement.
    - id: 35-PARA-2
      kind: auto
      en: "It can still act with its mind: spell-like abilities, psionics, and spells without components."
      fr: "Elle peut encore agir par l’esprit : pouvoirs magiques, facultés psioniques et sorts sans composantes."
    - id: 35-PARA-3
      kind: assist
      en: A creature flying on wings falls. A swimmer may drown.
      fr: Une créature qui vole avec des ailes tombe. Un nageur risque la noyade.

- id: 35-ETH
  name: { en: Etherealness, fr: Passage dans l’éther }
  rules:
    - id: 35-ETH-1
      kind: auto
      en: Material creatures cannot affect an ethereal one, nor sense it without see invisibility or true seeing.
      fr: Les créatures matérielles ne peuvent affecter une créature éthérée, ni la percevoir sans détection de l’invisibilité ou vision lucide.
    - id: 35-ETH-2
      kind: auto
      en: Force effects, abjurations and gazes reach it from the Material Plane. A targeted force effect needs it to be seen.
      fr: Effets de force, abjurations et regards l’atteignent depuis le plan Matériel. Un effet de force ciblé exige de la voir.
    - id: 35-ETH-3
      kind: auto
      en: It sees and hears 60 ft into the Material Plane, but nothing that it does lands there, not even force or a gaze.
      fr: Elle voit et entend à 18 m dans le plan Matériel, mais rien de ce qu’elle fait n’y porte, pas même la force ou un regard.
    - id: 35-ETH-4
      kind: auto
      en: Ethereal creatures see and affect each other as usual.
      fr: Les créatures éthérées se voient et s’affectent normalement entre elles.
    - id: 35-ETH-5
      kind: assist
      en: It moves in any direction, through matter, and never falls. A ghost that manifests is incorporeal here and still ethereal there.
      fr: Elle va en tous sens, à travers la matière, sans jamais tomber. Un fantôme qui se manifeste est intangible ici et reste éthéré là-bas.

- id: 35-TREM
  name: { en: Tremorsense, fr: Perception des vibrations }
  rules:
    - id: 35-TREM-1
      kind: auto
      en: Tremorsense gives the square of any creature in range that touches the ground and moves or acts physically. It is never sight.
      fr: La perception des vibrations donne la case de toute créature à portée qui touche le sol et bouge ou agit physiquement. Elle ne vaut jamais la vue.
    - id: 35-TREM-2
      kind: assist
      en: Its range is measured through the ground, around any gap.
      fr: Sa portée se mesure par le sol, en contournant les vides.

- id: 35-LVL
  name: { en: Level loss, fr: Perte de niveau }
  rules:
    - id: 35-LVL-1
      kind: auto
      en: "Level and Hit Dice drop by 1. Experience goes to the middle of the new level: 500 XP at level 1."
      fr: "Niveau et dés de vie baissent de 1. L’expérience revient au milieu du nouveau niveau : 500 PX au niveau 1."
    - id: 35-LVL-2
      kind: assist
      en: All that the level gave is lost, for a companion too. If nobody knows what it gave, take from the best score and the best skills.
      fr: Tout ce que ce niveau avait apporté est perdu, pour un compagnon aussi. Si nul ne s’en souvient, prenez sur la meilleure caractéristique et les meilleures compétences.

- id: 35-POI
  name: { en: Poison, fr: Poison }
  rules:
    - id: 35-POI-1
      kind: auto
      en: A creature exposed to a poison makes a Fortitude save or suffers its initial effects.
      fr: Une créature exposée à un poison réussit un jet de Vigueur ou en subit l’effet initial.
    - id: 35-POI-2
      kind: auto
      en: One minute later, whatever the first result, it saves again or suffers the secondary effects. The poison is then spent.
      fr: Une minute après, quel que soit le premier résultat, elle réussit un second jet ou subit l’effet secondaire. Le poison est alors épuisé.
    - id: 35-POI-3
      kind: auto
      en: Immunity to poison covers venom too, and no save is rolled.
      fr: L’immunité contre le poison couvre aussi le venin, et aucun jet n’est fait.
    - id: 35-POI-4
      kind: auto
      en: A dose of poison on a weapon goes to the next creature that the weapon hits. It needs a wound, unless it works by contact.
      fr: Une dose de poison sur une arme va à la prochaine créature touchée. Il lui faut une blessure, sauf si elle agit par contact.

- id: 35-PLA
  name: { en: Psi-like abilities, fr: Pouvoirs psioniques }
  rules:
    - id: 35-PLA-1
      kind: auto
      en: A psi-like ability costs no power points or XP. Its uses are counted, unless it is at will.
      fr: Un pouvoir psionique ne coûte ni points psi ni PX. Ses utilisations sont comptées, sauf s’il est à volonté.
    - id: 35-PLA-2
      kind: auto
      en: It cannot be used in a null psionics field. Power resistance applies if it applies to the power that is copied.
      fr: Il est inutilisable dans une zone d’antipsionique. La résistance psionique s’applique si elle vaut contre la faculté imitée.
    - id: 35-PLA-3
      kind: auto
      en: Antimagic and spell resistance apply too, unless the world treats psionics as different from magic.
      fr: Antimagie et résistance à la magie s’appliquent aussi, sauf si le monde distingue psionique et magie.
    - id: 35-PLA-4
      kind: auto
      en: It is a standard action that provokes and can be disrupted. On the defensive it takes Concentration DC 15 + its level, or is lost. It neither counters nor is countered.
      fr: C’est une action simple qui provoque et peut être interrompue. Sur la défensive, il faut réussir Concentration DD 15 + son niveau, ou le perdre. Il ne contre rien et ne peut être contré.
    - id: 35-PLA-5
      kind: auto
      en: "It is augmented for free up to its manifester level: mind thrust at level 5 deals 5d10, with +2 to the DC."
      fr: "Il est amélioré gratuitement jusqu’à son niveau de manifestation : au niveau 5, une faculté à 1d10 par point inflige 5d10, avec la hausse de DD prévue."
    - id: 35-PLA-6
      kind: auto
      en: Its DC is 10 + its level + the Charisma modifier + what augmenting adds. A starred DC in a stat block already includes that.
      fr: Son DD vaut 10 + son niveau + le modificateur de Charisme + l’apport de l’amélioration. Dans un profil, un DD étoilé l’inclut déjà.
    - id: 35-PLA-7
      kind: auto
      en: A creature with psi-like abilities begins a fight psionically focused.
      fr: Une créature dotée de pouvoirs psioniques commence un combat focalisée.
    - id: 35-PLA-8
      kind: auto
      en: Feats empower an unaugmented one up to a level of half the manifester level − 2, and quicken one up to half − 4.
      fr: Les dons étendent un pouvoir non amélioré jusqu’à un niveau égal à la moitié du niveau de manifestation − 2, et l’accélèrent jusqu’à cette moitié − 4.
    - id: 35-PLA-9
      kind: auto
      en: A spell-like ability that is labelled psionic is psi-like. If it copies a spell it works as that spell, and stays psionic.
      fr: Un pouvoir magique qualifié de psionique est un pouvoir psionique. S’il imite un sort, il agit comme lui et reste psionique.

- id: 35-RAY
  name: { en: Rays, fr: Rayons }
  rules:
    - id: 35-RAY-1
      kind: auto
      en: A ray is a ranged touch attack. It has a maximum range and no range penalty.
      fr: Un rayon est une attaque de contact à distance. Il a une portée maximale, sans malus de portée.
    - id: 35-RAY-2
      kind: auto
      en: Any save comes after the hit, and is Fortitude or Will, never Reflex.
      fr: "L’éventuelle sauvegarde suit le coup au but : Vigueur ou Volonté, jamais Réflexes."

- id: 35-DR
  name: { en: Damage reduction, fr: Réduction des dégâts }
  rules:
    - id: 35-DR-1
      kind: auto
      en: Damage reduction comes off each attack’s total of bludgeoning, piercing and slashing damage, once, down to 0.
      fr: La réduction des dégâts se retranche, une fois par attaque, du total des dégâts contondants, perforants et tranchants, jusqu’à 0.
    - id: 35-DR-2
      kind: auto
      en: "What it names bypasses it: a material, a damage type, an alignment, magic (+1 or more, not masterwork) or epic (+6). No bonus stands in for a material."
      fr: "Ce qu’elle nomme la traverse : matériau, type de dégâts, alignement, magie (+1 ou plus, pas une arme de maître) ou épique (+6). Aucun bonus ne remplace un matériau."
    - id: 35-DR-3
      kind: auto
      en: Nothing bypasses DR/—. With “and” the weapon needs both qualities; with “or”, either.
      fr: Rien ne traverse une RD/—. Avec « et », l’arme doit avoir les deux qualités ; avec « ou », l’une suffit.
    - id: 35-DR-4
      kind: auto
      en: Ammunition has its launcher’s magic and alignment as well as its own.
      fr: Un projectile ajoute à ses qualités la magie et l’alignement de l’arme qui le tire.
    - id: 35-DR-5
      kind: auto
      en: Several reductions never add up. The highest one that is not bypassed counts.
      fr: Plusieurs réductions ne se cumulent pas. Seule compte la plus haute qui n’est pas traversée.
    - id: 35-DR-6
      kind: auto
      en: "A blow that is cut to 0 makes no wound: it carries no injury poison, disease or stun, and forces no Concentration check."
      fr: "Un coup ramené à 0 ne blesse pas : il ne transmet ni poison de blessure, ni maladie, ni étourdissement, et n’impose pas de test de Concentration."
    - id: 35-DR-7
      kind: auto
      en: It does nothing against energy, energy drain, touch attacks, or a poison or disease that needs no wound.
      fr: Elle ne peut rien contre l’énergie, l’absorption d’énergie, les attaques de contact, ni les poisons et maladies qui se passent de blessure.
    - id: 35-DR-8
      kind: auto
      en: It does nothing against spells, spell-like abilities or psionics.
      fr: Elle ne peut rien contre les sorts, les pouvoirs magiques ou les facultés psioniques.
    - id: 35-DR-9
      kind: auto
      en: Supernatural damage reduction lapses in antimagic. Extraordinary damage reduction stays.
      fr: Une réduction surnaturelle cesse dans l’antimagie. Une réduction extraordinaire demeure.
  rulings:
    - en: A poison, disease or condition needs a wound when it rides on physical damage from an attack that is no touch attack. Only that damage counts as the wound.
      fr: Un poison, une maladie ou un état exige une blessure s’il accompagne les dégâts physiques d’une attaque qui n’est pas de contact. Seuls ces dégâts font blessure.
    - en: Damage from touch attacks ignores damage reduction, and so do force and untyped damage.
      fr: Les dégâts d’une attaque de contact ignorent la réduction, comme les dégâts de force ou sans type.
    - en: Unless stated, it is supernatural if it names magic, epic, an alignment, silver or cold iron, and otherwise extraordinary.
      fr: Sauf mention contraire, elle est surnaturelle si elle nomme magie, épique, un alignement, l’argent ou le fer froid, et extraordinaire sinon.

- id: 35-REGEN
  name: { en: Regeneration, fr: Régénération }
  rules:
    - id: 35-REGEN-1
      kind: auto
      en: Damage to a regenerating creature becomes nonlethal. This is extraordinary.
      fr: Les dégâts subis par une créature qui se régénère deviennent non létaux. Ce pouvoir est extraordinaire.
    - id: 35-REGEN-2
      kind: auto
      en: At the start of each of its turns it sheds that much nonlethal damage, even while unconscious.
      fr: Au début de chacun de ses tours, elle efface ce nombre de dégâts non létaux, même inconsciente.
    - id: 35-REGEN-3
      kind: auto
      en: The listed forms of attack stay lethal and are not regenerated. Nor are hunger, thirst and suffocation.
      fr: Les formes d’attaque indiquées restent létales et ne se régénèrent pas, pas plus que la faim, la soif ou l’asphyxie.
    - id: 35-REGEN-4
      kind: auto
      en: Effects that deal no hit point damage, such as most poisons and death spells, work in full.
      fr: Les effets qui n’ôtent pas de points de vie, comme la plupart des poisons et les sorts de mort, agissent pleinement.
    - id: 35-REGEN-5
      kind: auto
      en: A coup de grace, massive damage or another killing blow works only with damage that stays lethal.
      fr: Coup de grâce, dégâts excessifs et autres coups fatals n’agissent qu’avec des dégâts qui restent létaux.
    - id: 35-REGEN-6
      kind: text
      en: A severed part grows back or can be rejoined. Left loose, it rots.
      fr: Un membre tranché repousse ou se rattache. Abandonné, il pourrit.

- id: 35-SR
  name: { en: Spell resistance, fr: Résistance à la magie }
  rules:
    - id: 35-SR-1
      kind: auto
      en: The caster rolls d20 + caster level. Below the resistance, the spell does nothing to that creature and no save is needed. A natural 1 or 20 is nothing special.
      fr: Le lanceur jette 1d20 + son niveau de lanceur. Sous la résistance, le sort ne fait rien à la créature, qui n’a pas de sauvegarde à faire. Un 1 ou un 20 naturel n’a rien de spécial.
    - id: 35-SR-2
      kind: auto
      en: It works only against spells and spell-like abilities that allow it, never against extraordinary or supernatural abilities or a weapon’s bonus.
      fr: Elle ne vaut que contre les sorts et pouvoirs magiques qui l’admettent, jamais contre un pouvoir extraordinaire ou surnaturel, ni le bonus d’une arme.
    - id: 35-SR-3
      kind: assist
      en: A creature can lower it until its next turn, as a standard action that does not provoke. Running spells face one check when it returns.
      fr: Une créature peut l’abaisser jusqu’à son prochain tour, par une action simple qui ne provoque pas. Les sorts en cours font un test à son retour.
    - id: 35-SR-4
      kind: auto
      en: It never hinders the creature’s own magic, but does hinder an ally’s.
      fr: Elle ne gêne jamais la magie de la créature elle-même, mais gêne celle d’un allié.
    - id: 35-SR-5
      kind: auto
      en: Several resistances never add up. The highest that applies counts.
      fr: Plusieurs résistances ne se cumulent pas. Seule compte la plus haute qui s’applique.
    - id: 35-SR-6
      kind: auto
      en: Each creature is checked on its own. One that resists shields nobody else and does not end the spell.
      fr: Chaque créature a son propre test. Celle qui résiste ne protège personne d’autre et ne met pas fin au sort.
    - id: 35-SR-7
      kind: auto
      en: There is one check per casting and creature, at first contact, and its result stands.
      fr: Il y a un seul test par sort lancé et par créature, au premier contact, et son résultat demeure.
    - id: 35-SR-8
      kind: assist
      en: It does not stop indirect effects, summoned creatures, magic that deceives or reveals, or what an instantaneous spell leaves behind.
      fr: Elle n’arrête ni les effets indirects, ni les créatures convoquées, ni la magie qui trompe ou révèle, ni ce que laisse un sort instantané.
    - id: 35-SR-9
      kind: text
      en: In doubt, it usually stops enchantment and necromancy; abjuration, evocation and transmutation if they act on the creature; seldom conjuration or illusion; never divination.
      fr: Dans le doute, elle arrête d’ordinaire enchantement et nécromancie ; abjuration, évocation et transmutation s’ils agissent sur la créature ; rarement invocation ou illusion ; jamais la divination.
  rulings:
    - en: Where an example disagrees with a spell’s or a creature’s own entry, the entry wins.
      fr: Si un exemple contredit la description d’un sort ou d’une créature, la description l’emporte.
    - en: The resistance may also be lowered only in part.
      fr: La résistance peut aussi n’être abaissée qu’en partie.

- id: 35-TURN
  name: { en: Turn resistance, fr: Résistance au renvoi }
  rules:
    - id: 35-TURN-1
      kind: auto
      en: Turn resistance adds to an undead’s Hit Dice when it is turned, destroyed, rebuked, commanded or bolstered, and for nothing else. It is extraordinary.
      fr: La résistance au renvoi s’ajoute aux dés de vie d’un mort-vivant qu’on veut renvoyer, détruire, intimider, contrôler ou renforcer, et à rien d’autre. Elle est extraordinaire.

- id: 35-RES
  name: { en: Energy resistance, fr: Résistance aux énergies destructives }
  rules:
    - id: 35-RES-1
      kind: auto
      en: Energy resistance comes off that energy’s total in each attack, magical or not. It is usually extraordinary.
      fr: La résistance se retranche du total de cette énergie à chaque attaque, magique ou non. Elle est en général extraordinaire.
    - id: 35-RES-2
      kind: auto
      en: Of several resistances to one energy, only the highest counts.
      fr: De plusieurs résistances à une même énergie, seule compte la plus haute.
    - id: 35-RES-3
      kind: auto
      en: Damage that is wholly resisted forces no Concentration check.
      fr: Des dégâts entièrement absorbés n’imposent pas de test de Concentration.
  rulings:
    - en: Resistance counts for each attack. A world setting makes it count per round, as one chapter of the English SRD does.
      fr: La résistance vaut pour chaque attaque. Un réglage du monde la compte par round, comme un chapitre du SRD anglais.

- id: 35-FEAR
  name: { en: Fear, fr: Terreur }
  rules:
    - id: 35-FEAR-1
      kind: auto
      en: A shaken creature has −2 to attacks, saves, skill checks and ability checks.
      fr: Une créature secouée a −2 aux attaques, aux sauvegardes et aux tests de compétence et de caractéristique.
    - id: 35-FEAR-2
      kind: auto
      en: Frightened and panicked creatures are also shaken, and take that −2 once. A panicked creature cannot attack.
      fr: Une créature effrayée ou paniquée est aussi secouée, et ne subit ce −2 qu’une fois. Paniquée, elle ne peut attaquer.
    - id: 35-FEAR-3
      kind: assist
      en: A frightened creature flees by a path of its choice, and fights if cornered. A panicked one flees blindly, and cowers if cornered.
      fr: Effrayée, elle fuit par le chemin de son choix et se bat si elle est acculée. Paniquée, elle fuit au hasard et se recroqueville si elle est acculée.
    - id: 35-FEAR-4
      kind: auto
      en: "Fear builds up: shaken twice is frightened, and frightened with any more fear is panicked."
      fr: "La peur s’intensifie : secoué deux fois, on est effrayé ; effrayé, toute peur de plus fait paniquer."
  rulings:
    - en: Each fear effect keeps its own duration. The stage follows from those still running.
      fr: Chaque effet de peur garde sa durée. Le degré découle de ceux qui courent encore.

- id: 35-DARK
  name: { en: Darkvision, fr: Vision dans le noir }
  rules:
    - id: 35-DARK-1
      kind: auto
      en: Within its range, darkness and dim light hide nothing from darkvision. It shows no colour and light does not spoil it, but invisibility and illusions fool it. It is extraordinary.
      fr: À sa portée, ni l’obscurité ni la pénombre ne cachent rien à la vision dans le noir. Elle est sans couleurs et la lumière ne la gêne pas, mais invisibilité et illusions la trompent. Elle est extraordinaire.

- id: 35-BLIND
  name: { en: Blindsight and blindsense, fr: Vision et perception aveugles }
  rules:
    - id: 35-BLIND-1
      kind: auto
      en: Within its range, blindsight ignores invisibility, concealment, darkness and being blinded. It is extraordinary.
      fr: À sa portée, la vision aveugle ignore invisibilité, camouflage, obscurité et cécité. Elle est extraordinaire.
    - id: 35-BLIND-2
      kind: assist
      en: It shows no colour or writing. It works in water but not in a vacuum, and deafness stops it if it relies on sound.
      fr: Elle ne montre ni couleurs ni écriture. Elle agit dans l’eau, pas dans le vide, et la surdité l’annule si elle repose sur le son.
    - id: 35-BLIND-3
      kind: auto
      en: Blindsense gives the square of a creature within range and line of effect. Miss chances remain, and so does the loss of Dexterity to AC.
      fr: La perception aveugle donne la case d’une créature à portée et en ligne d’effet. Le risque de rater demeure, comme la perte de la Dextérité à la CA.

- id: 35-LOW
  name: { en: Low-light vision, fr: Vision nocturne }
  rules:
    - id: 35-LOW-1
      kind: auto
      en: With low-light vision every light reaches twice as far, in colour. A candle is enough to read by.
      fr: Avec la vision nocturne, toute lumière porte deux fois plus loin, en couleurs. Une bougie suffit pour lire.
    - id: 35-LOW-2
      kind: auto
      en: Moonlight is as good as day. In full darkness it is no help.
      fr: Le clair de lune vaut le jour. Dans le noir complet, elle ne sert à rien.
    - id: 35-LOW-3
      kind: auto
      en: With superior low-light vision every light reaches four times as far.
      fr: Avec la vision nocturne exceptionnelle, toute lumière porte quatre fois plus loin.
