- id: 35-CBT-FLANK
  name: { en: Flanking, fr: Prise en tenaille }
  rules:
    - id: 35-CBT-FLANK
      kind: auto
      en: "You have +2 to melee attacks on a foe if an ally threatens it from the far side: the line between your centres must cross opposite edges or corners of its space. A creature with no reach cannot flank."
      fr: "Vous avez +2 au corps à corps contre un adversaire qu’un allié menace de l’autre côté : la ligne entre vos centres doit couper deux bords ou coins opposés de son espace. Sans allonge, pas de tenaille."

- id: 35-CBT-COVER
  name: { en: Cover, fr: Abri }
  rules:
    - id: 35-CBT-COVER
      kind: auto
      en: Cover gives +4 to AC and +2 to Reflex saves, and bars attacks of opportunity. A target has it if an obstacle cuts a line from your best corner to one of its own. A creature in the way of a shot gives only the AC. With every line blocked, it cannot be attacked.
      fr: Un abri donne +4 à la CA et +2 en Réflexes, et interdit les attaques d’opportunité. La cible en a un si un obstacle coupe une ligne entre votre meilleur coin et l’un des siens. Une créature sur la trajectoire d’un tir ne donne que la CA. Si toutes les lignes sont coupées, on ne peut l’attaquer.

- id: 35-CBT-REACH
  name: { en: Reach, fr: Allonge }
  rules:
    - id: 35-CBT-REACH
      kind: auto
      en: "You attack and threaten the squares within your reach: 5 ft for most Small and Medium creatures, more for larger ones. A reach weapon doubles that, but cannot strike within your natural reach."
      fr: "Vous attaquez et contrôlez les cases à votre allonge : 1,50 m pour la plupart des créatures de taille P ou M, davantage pour les plus grandes. Une arme à allonge la double, mais ne frappe pas dans votre allonge naturelle."

- id: 35-CBT-RANGE
  name: { en: Range increments, fr: Facteurs de portée }
  rules:
    - id: 35-CBT-RANGE
      kind: auto
      en: A ranged attack takes −2 for each range increment after the first. A thrown weapon reaches five increments, a projectile ten.
      fr: Une attaque à distance subit −2 par facteur de portée après le premier. Une arme de jet porte à cinq facteurs, un projectile à dix.

- id: 35-CBT-MELEE
  name: { en: Firing into melee, fr: Tir dans un corps à corps }
  rules:
    - id: 35-CBT-MELEE
      kind: auto
      en: A ranged attack takes −4 if its target is in melee with one of your allies. Precise Shot removes this, as does a target at least 10 ft from your nearest ally.
      fr: Une attaque à distance subit −4 si sa cible est au corps à corps avec un de vos alliés. Tir de précision l’évite, tout comme une cible à 3 m ou plus de votre allié le plus proche.

- id: 35-CBT-SNEAK
  name: { en: Sneak attack, fr: Attaque sournoise }
  rules:
    - id: 35-CBT-SNEAK
      kind: auto
      en: Sneak attack dice are added when you flank the target or it is denied its Dexterity bonus to AC; at range, only within 30 ft. Concealment or immunity to critical hits stops them, and a critical hit does not multiply them.
      fr: Les dés d’attaque sournoise s’ajoutent si la cible est prise en tenaille ou privée de son bonus de Dextérité à la CA ; à distance, jusqu’à 9 m seulement. Camouflage et immunité aux critiques les annulent, et un critique ne les multiplie pas.

- id: 35-CBT-SURPRISE
  name: { en: Surprise, fr: Surprise }
  rules:
    - id: 35-CBT-SURPRISE
      kind: assist
      en: If only some know of their foes as a fight begins, they alone get a surprise round, with one standard or move action each. Everyone is flat-footed until they first act.
      fr: Si seuls certains ont repéré l’ennemi au début d’un combat, eux seuls jouent un round de surprise, avec une action simple ou de mouvement chacun. Tout le monde est pris au dépourvu avant d’avoir agi.

- id: 35-CBT-CHARGE
  name: { en: Charge, fr: Charge }
  rules:
    - id: 35-CBT-CHARGE
      kind: assist
      en: As a full-round action, move in a clear straight line, from 10 ft up to twice your speed, and make one melee attack at +2. You have −2 to AC until your next turn.
      fr: Par une action complexe, avancez en ligne droite dégagée, de 3 m au double de votre vitesse, puis portez une attaque au corps à corps à +2. Vous avez −2 à la CA jusqu’à votre prochain tour.

- id: 35-CBT-DELAY
  name: { en: Delay, fr: Retarder son action }
  rules:
    - id: 35-CBT-DELAY
      kind: assist
      en: You may let your turn pass and take it later, between two other turns. That becomes your place in the initiative order.
      fr: Vous pouvez laisser passer votre tour et le jouer plus tard, entre deux autres. Cela devient votre rang d’initiative.

- id: 35-CBT-READY
  name: { en: Ready, fr: Préparer son action }
  rules:
    - id: 35-CBT-READY
      kind: assist
      en: As a standard action, name one standard, move or free action and what sets it off. If that happens before your next turn you act just ahead of it, and your initiative moves there.
      fr: Par une action simple, annoncez une action simple, de mouvement ou libre, et son déclencheur. S’il survient avant votre prochain tour, vous agissez juste avant lui, et votre initiative se place là.

- id: 35-CBT-DEFENCE
  name: { en: Total defence, fr: Défense totale }
  rules:
    - id: 35-CBT-DEFENCE
      kind: assist
      en: "Total defence is a standard action: +4 dodge to AC for 1 round, with no attacks of opportunity. Fighting defensively instead gives −4 to your attacks and +2 dodge to AC."
      fr: "La défense totale est une action simple : +4 d’esquive à la CA pour 1 round, sans attaques d’opportunité. Combattre sur la défensive donne plutôt −4 à vos attaques et +2 d’esquive à la CA."

- id: 35-CBT-AID
  name: { en: Aid another, fr: Aider quelqu’un }
  rules:
    - id: 35-CBT-AID
      kind: assist
      en: As a standard action, roll a melee attack against AC 10 on a foe that is fighting your ally. On a hit the ally has +2 to its next attack on that foe, or to AC against that foe’s next attack, until your next turn. Several aids add up.
      fr: Par une action simple, attaquez une CA de 10 au corps à corps contre l’adversaire d’un allié. En cas de réussite, l’allié a +2 à sa prochaine attaque contre lui, ou à la CA contre sa prochaine attaque, d’ici votre prochain tour. Plusieurs aides se cumulent.

- id: 35-CBT-AOO
  name: { en: Attacks of opportunity, fr: Attaques d’opportunité }
  rules:
    - id: 35-CBT-AOO
      kind: assist
      en: A foe that leaves a square you threaten, or shoots, casts or is otherwise distracted there, gives you a free melee attack first. You get one a round, and none while flat-footed; Combat Reflexes adds your Dexterity bonus and lifts that bar. A 5-ft step does not provoke, nor does a withdrawal’s first square.
      fr: Un adversaire qui quitte une case que vous contrôlez, ou y tire, incante ou baisse sa garde, vous offre d’abord une attaque au corps à corps. Vous en avez une par round, aucune pris au dépourvu ; Attaques réflexes ajoute votre bonus de Dextérité et lève cet interdit. Un pas de placement ne provoque pas, ni la première case d’une retraite.

- id: 35-CBT-GRAPPLE
  name: { en: Grapple, fr: Lutte }
  rules:
    - id: 35-CBT-GRAPPLE
      kind: assist
      en: "Starting a grapple provokes, and fails if that attack hurts you. Make a melee touch attack, then win an opposed grapple check: base attack + Strength + 4 per size above Medium (−4 per size below). You cannot hold a foe two sizes larger. Further opposed checks deal damage, pin, move or escape."
      fr: "Engager une lutte provoque, et échoue si cette attaque vous blesse. Réussissez une attaque de contact, puis un test de lutte opposé : bonus de base + Force + 4 par taille au-dessus de M (−4 en dessous). On ne retient pas un adversaire plus grand de deux tailles. D’autres tests opposés permettent de blesser, d’immobiliser, de se déplacer ou de se dégager."

- id: 35-CBT-TRIP
  name: { en: Trip, fr: Croc-en-jambe }
  rules:
    - id: 35-CBT-TRIP
      kind: assist
      en: Make a melee touch attack, which provokes if unarmed, then a Strength check against the foe’s Strength or Dexterity. Each size from Medium counts 4, and a stable foe has +4. Win and it is prone; lose and it may try to trip you. It may be one size larger at most.
      fr: Réussissez une attaque de contact, qui provoque à mains nues, puis un test de Force contre la Force ou la Dextérité adverse. Chaque taille d’écart avec M compte pour 4, et un adversaire stable a +4. Gagnez, il est à terre ; perdez, il peut riposter de même. Il peut être plus grand d’une taille au plus.

- id: 35-CBT-DISARM
  name: { en: Disarm, fr: Désarmement }
  rules:
    - id: 35-CBT-DISARM
      kind: assist
      en: "A disarm provokes, and fails if that attack hurts you. Make opposed attack rolls: +4 with a two-handed weapon, −4 with a light one, +4 per size larger. Win and the weapon falls, or is yours if you are unarmed; lose and the foe may try to disarm you."
      fr: "Désarmer provoque, et échoue si cette attaque vous blesse. Opposez vos jets d’attaque : +4 avec une arme à deux mains, −4 avec une arme légère, +4 par taille de plus. Gagnez, l’arme tombe, ou vous revient si vous êtes à mains nues ; perdez, l’adversaire peut riposter de même."

- id: 35-CBT-BULLRUSH
  name: { en: Bull rush, fr: Bousculade }
  rules:
    - id: 35-CBT-BULLRUSH
      kind: assist
      en: "Enter the space of a foe at most one size larger, which provokes, and make opposed Strength checks: 4 per size from Medium, +2 if charging, +4 for a stable foe. Win and it goes back 5 ft, and 5 more per 5 points of margin if you follow. Lose and you step back."
      fr: "Entrez dans l’espace d’un adversaire plus grand d’une taille au plus, ce qui provoque, et opposez vos tests de Force : 4 par taille d’écart avec M, +2 en charge, +4 pour un adversaire stable. Gagnez, il recule de 1,50 m, et d’autant par 5 points d’écart si vous le suivez. Perdez, vous reculez."

- id: 35-CBT-SUNDER
  name: { en: Sunder, fr: Destruction }
  rules:
    - id: 35-CBT-SUNDER
      kind: assist
      en: Striking a held weapon or shield provokes, and takes a slashing or bludgeoning weapon. Make opposed attack rolls, modified as for a disarm. If you win, your damage less the item’s hardness comes off its hit points.
      fr: Frapper une arme ou un bouclier tenus provoque, et demande une arme tranchante ou contondante. Opposez vos jets d’attaque, modifiés comme pour un désarmement. Si vous gagnez, vos dégâts, moins la solidité de l’objet, entament ses points de résistance.

- id: 35-CBT-GRAB
  name: { en: Improved grab, fr: Étreinte }
  rules:
    - id: 35-CBT-GRAB
      kind: assist
      en: When the listed attack hits, the creature may start a grapple for free, with no touch attack and without provoking. Unless stated, the foe must be smaller than it. Each later grapple check that it wins deals that attack’s damage.
      fr: Quand l’attaque indiquée touche, la créature peut engager une lutte par une action libre, sans attaque de contact et sans provoquer. Sauf mention contraire, l’adversaire doit être plus petit. Chaque test de lutte gagné ensuite inflige les dégâts de cette attaque.

- id: 35-CBT-SWALLOW
  name: { en: Swallow whole, fr: Engloutissement }
  rules:
    - id: 35-CBT-SWALLOW
      kind: assist
      en: A grapple check swallows a smaller creature that it holds, which takes the bite’s damage and is then hurt each round. The victim can cut its way out with a light edge or point, or climb back to the mouth with a grapple check.
      fr: Un test de lutte avale une créature agrippée plus petite, qui subit les dégâts de la morsure puis est blessée à chaque round. La victime peut se tailler une sortie à l’arme légère, ou remonter dans la gueule par un test de lutte.

- id: 35-CBT-CONSTRICT
  name: { en: Constrict, fr: Constriction }
  rules:
    - id: 35-CBT-CONSTRICT
      kind: auto
      en: Whenever the creature wins a grapple check to hold or crush a foe, it deals its constriction damage, on top of any damage from the attack that grabbed.
      fr: Chaque fois que la créature gagne un test de lutte pour saisir ou broyer un adversaire, elle inflige ses dégâts de constriction, en plus de ceux de l’attaque qui a saisi.

- id: 35-CBT-DISPEL
  name: { en: Dispelling, fr: Dissipation }
  rules:
    - id: 35-CBT-DISPEL
      kind: auto
      en: For each spell or spell-like effect, roll d20 + your caster level, up to the dispelling spell’s cap, against 11 + that effect’s caster level. Success ends it. Extraordinary, supernatural and instantaneous effects cannot be dispelled.
      fr: Pour chaque sort ou pouvoir magique, jetez 1d20 + votre niveau de lanceur, dans la limite du sort de dissipation, contre 11 + le niveau de lanceur de l’effet. Une réussite y met fin. Les effets extraordinaires, surnaturels ou instantanés ne se dissipent pas.

- id: 35-CBT-TURN
  name: { en: Turning undead, fr: Renvoi des morts-vivants }
  rules:
    - id: 35-CBT-TURN
      kind: assist
      en: A Charisma check sets the strongest undead that you affect, from your level − 4 to your level + 4 in Hit Dice. You then turn 2d6 + level + Charisma modifier Hit Dice within 60 ft, nearest first. They flee for 10 rounds, or are destroyed if your level is twice their Hit Dice. An evil cleric rebukes or commands instead.
      fr: Un test de Charisme fixe le plus puissant mort-vivant affecté, de votre niveau − 4 à votre niveau + 4 en dés de vie. Vous renvoyez alors 2d6 + niveau + modificateur de Charisme dés de vie à 18 m, les plus proches d’abord. Ils fuient 10 rounds, ou sont détruits si votre niveau vaut le double de leurs dés de vie. Un prêtre mauvais intimide ou contrôle à la place.
