- id: PF-CND
  name: { en: Conditions, fr: États préjudiciables }
  rules:
    - id: PF-CND-1
      kind: auto
      explains: [35-FEAR-1, 35-FEAR-4]
      en: Any fear gives −2 to attacks, saves and checks. Shaken twice is frightened, and more fear then is panic. Being sickened adds its own −2, also to weapon damage.
      fr: Toute peur impose −2 aux attaques, sauvegardes et tests. Secoué deux fois, on est effrayé, puis paniqué. Être fiévreux ajoute son propre −2, aux dégâts des armes aussi.
    - id: PF-CND-2
      kind: auto
      explains: [35-COND-6]
      en: "Fatigue is a −2 penalty to Strength and Dexterity. More of it is exhaustion: −6 and half speed."
      fr: "La fatigue est une pénalité de −2 en Force et en Dextérité. Une de plus, c’est l’épuisement : −6 et vitesse réduite de moitié."
    - id: PF-CND-3
      kind: auto
      en: "Grappled: −4 Dexterity, −2 to attacks, no moving, and nothing that takes two hands. Pinned, in its place: −4 to AC and no Dexterity bonus."
      fr: "Agrippé : −4 en Dextérité, −2 aux attaques, aucun déplacement et rien qui demande deux mains. Immobilisé, à la place : −4 à la CA et pas de bonus de Dextérité."
    - id: PF-CND-4
      kind: auto
      explains: [35-COND-1, 35-COND-7]
      en: "Entangled: −4 Dexterity, −2 to attacks, half speed. Stunned or blinded: −2 to AC and no Dexterity bonus. The blind miss half the time, and fall if they pass half speed and fail DC 10 Acrobatics."
      fr: "Enchevêtré : −4 en Dextérité, −2 aux attaques, mi-vitesse. Étourdi ou aveuglé : −2 à la CA et pas de bonus de Dextérité. Un aveugle rate une fois sur deux, et tombe s’il dépasse la mi-vitesse en ratant un test d’Acrobaties de DD 10."
    - id: PF-CND-5
      kind: auto
      en: Bleed deals its damage as each of the victim’s turns starts. Of one kind, only the worst counts. Healing magic or DC 15 Heal stops it.
      fr: Un saignement inflige ses dégâts au début de chaque tour de la victime. Dans un même genre, seul le pire compte. Des soins magiques ou un test de Premiers secours de DD 15 l’arrêtent.
    - id: PF-CND-6
      kind: assist
      en: Each turn the confused roll d100, and by quarters act freely, babble, hurt themselves for 1d8 + Strength, or attack whoever is nearest.
      fr: À chaque tour, une créature confuse lance d100 et, par quarts, agit librement, bafouille, s’inflige 1d8 + Force ou attaque la plus proche.
    - id: PF-CND-7
      kind: auto
      explains: [35-COND-5]
      en: "Dazzled: −1 to attacks and Perception. Deafened: −4 to initiative and Perception, and a fifth of spoken spells fail."
      fr: "Ébloui : −1 aux attaques et en Perception. Assourdi : −4 à l’initiative et en Perception, et un sort verbal sur cinq échoue."

- id: PF-DIE
  name: { en: Dying, fr: Agonie }
  rules:
    - id: PF-DIE-1
      kind: auto
      explains: [35-HP-1]
      en: At 0 hit points you are disabled and staggered. Below that you are unconscious and dying, and at minus your Constitution score you are dead.
      fr: À 0 point de vie, vous êtes hors de combat et chancelant. En dessous, vous êtes inconscient et mourant, et à l’opposé de votre Constitution, mort.
    - id: PF-DIE-2
      kind: auto
      explains: [35-HP-2]
      en: As each of its turns starts, a dying creature rolls d20 + Constitution + its negative hit points. On 10 or a natural 20 it is stable; otherwise it loses 1 hit point.
      fr: Au début de chacun de ses tours, un mourant lance d20 + Constitution + ses points de vie négatifs. Sur 10 ou un 20 naturel, il est stable ; sinon il perd 1 point de vie.
    - id: PF-DIE-3
      kind: auto
      explains: [35-HP-3]
      en: Any healing stabilises, and so does DC 15 Heal. The same Constitution check, once an hour, then wakes it.
      fr: Tout soin stabilise, de même qu’un test de Premiers secours de DD 15. Le même test de Constitution, une fois par heure, le réveille ensuite.
    - id: PF-DIE-4
      kind: auto
      explains: [35-HP-4]
      en: Nonlethal damage equal to your hit points staggers you, and more knocks you out. What passes your maximum is lethal, unless you regenerate.
      fr: Des dégâts non-létaux égaux à vos points de vie vous font chanceler, et au-delà vous assomment. Ce qui dépasse votre maximum est létal, sauf si vous vous régénérez.
    - id: PF-DIE-5
      kind: auto
      explains: [35-HP-8]
      en: "Optional: one hit of 50 or more, and of at least half your maximum hit points, kills you unless you make a DC 15 Fortitude save."
      fr: "Optionnel : un coup de 50 points ou plus, et d’au moins la moitié de votre maximum, vous tue sauf jet de Vigueur de DD 15 réussi."
  rulings:
    - en: Constitution damage and temporary bonuses do not move the point of death.
      fr: Affaiblissement et bonus temporaires de Constitution ne déplacent pas le seuil de la mort.

- id: PF-CMB
  name: { en: Combat manoeuvres, fr: Manœuvres offensives }
  rules:
    - id: PF-CMB-1
      kind: auto
      en: CMB is base attack + Strength (Dexterity if Tiny or less) + size, from −8 to +8. One attack roll with it must reach the CMD. Without the feat it provokes, and the damage comes off the roll.
      fr: Le BMO vaut bonus de base + Force (Dextérité jusqu’à TP) + taille, de −8 à +8. Un jet d’attaque avec lui doit atteindre le DMD. Sans le don, la manœuvre provoque, et les dégâts subis se retranchent du jet.
    - id: PF-CMB-2
      kind: auto
      en: CMD is 10 + base attack + Strength + Dexterity + size, with all that changes AC but armour, shield, natural armour and size. The flat-footed lose their Dexterity bonus.
      fr: Le DMD vaut 10 + bonus de base + Force + Dextérité + taille, avec tout ce qui modifie la CA sauf armure, bouclier, armure naturelle et taille. Pris au dépourvu, on perd son bonus de Dextérité.
    - id: PF-CMB-3
      kind: assist
      explains: [35-CBT-GRAPPLE]
      en: A grapple leaves both grappled. Each turn the holder checks again, at +5, to damage, pin, move or tie its foe, or else lets go. The held can break free or take over, with CMB or Escape Artist against CMD.
      fr: Une lutte laisse les deux agrippés. À chaque tour, celui qui la contrôle refait un test à +5 pour blesser, immobiliser, déplacer ou ligoter, sinon il lâche. L’autre peut se libérer ou prendre le dessus, par BMO ou Évasion contre le DMD.
    - id: PF-CMB-4
      kind: assist
      explains: [35-CBT-TRIP]
      en: A trip lays prone a foe at most one size larger. Fail by 10 and you fall yourself, or drop your tripping weapon.
      fr: Un croc-en-jambe met à terre un adversaire d’au plus une taille de plus. Sur un échec de 10, vous tombez, ou lâchez votre arme de croc-en-jambe.
    - id: PF-CMB-5
      kind: assist
      explains: [35-CBT-BULLRUSH]
      en: A bull rush drives a foe at most one size larger back 5 ft, and 5 more for each 5 points to spare.
      fr: Une bousculade repousse de 1,50 m un adversaire d’au plus une taille de plus, et d’autant par tranche de 5 points de marge.
    - id: PF-CMB-6
      kind: assist
      en: An overrun takes you through a foe’s space, and with 5 points to spare lays it prone. It may simply step aside.
      fr: Un renversement vous fait traverser l’espace d’un adversaire, et le met à terre avec 5 points de marge. Il peut simplement s’écarter.
    - id: PF-CMB-7
      kind: assist
      explains: [35-CBT-DISARM]
      en: A disarm, at −4 if unarmed, knocks one item away, or two with 10 points to spare. Fail by 10 and you drop your own weapon.
      fr: Un désarmement, à −4 à mains nues, fait tomber un objet, ou deux avec 10 points de marge. Sur un échec de 10, vous lâchez votre arme.
    - id: PF-CMB-8
      kind: assist
      explains: [35-CBT-SUNDER]
      en: A sunder deals your damage, less hardness, to something held or worn. At half its hit points it is broken; at none you may destroy it.
      fr: Une destruction inflige vos dégâts, moins la solidité, à un objet tenu ou porté. À la moitié de ses points de résistance, il est brisé ; à zéro, vous pouvez le détruire.
    - id: PF-CMB-9
      kind: assist
      en: "A feint is Bluff against 10 + base attack + Wisdom, or 10 + Sense Motive: −4 against non-humanoids, −8 against beasts. Your next melee attack, this turn or next, meets no Dexterity bonus."
      fr: "Une feinte oppose le Bluff à 10 + bonus de base + Sagesse, ou 10 + Psychologie : −4 contre un non-humanoïde, −8 contre une bête. Votre prochaine attaque de corps à corps, ce tour ou le suivant, ignore le bonus de Dextérité."
    - id: PF-CMB-10
      kind: assist
      en: Intimidate against 10 + Hit Dice + Wisdom leaves a foe within 30 ft shaken for a round, and one more for each 5 points to spare. The larger creature has 4 in its favour.
      fr: Un test d’Intimidation contre 10 + DV + Sagesse laisse un adversaire à 9 m secoué un round, et un de plus par tranche de 5 points de marge. La créature la plus grande a un avantage de 4.

- id: PF-FEAT
  name: { en: Trading attack for effect, fr: Échanger de la précision }
  rules:
    - id: PF-FEAT-1
      kind: assist
      explains: [35-TRADE-1, 35-TRADE-2]
      en: Power Attack, Deadly Aim and Combat Expertise take 1 off attacks, and 1 more for each 4 of base attack. Each point buys 2 damage (3 with two hands, 1 with the off hand) or 1 dodge to AC.
      fr: Attaque en puissance, Viser et Expertise du combat retirent 1 aux attaques, et 1 de plus par 4 de bonus de base. Chaque point donne 2 dégâts (3 à deux mains, 1 en main secondaire) ou 1 d’esquive à la CA.

- id: PF-CONC
  name: { en: Concentration, fr: Concentration }
  rules:
    - id: PF-CONC-1
      kind: auto
      en: "Concentration is no skill: roll d20 + caster level + the casting modifier. A failure loses the spell."
      fr: "La concentration n’est pas une compétence : lancez d20 + niveau de lanceur de sorts + modificateur d’incantation. Un échec fait perdre le sort."
    - id: PF-CONC-2
      kind: auto
      explains: [PSI-CONC-2, PSI-CONC-3]
      en: Add the spell’s level to 15 if entangled, to 10 + the holder’s CMB if grappled, and to 10 + the damage if hurt (half if it is continuous). On the defensive, add it twice to 15.
      fr: Ajoutez le niveau du sort à 15 si vous êtes enchevêtré, à 10 + le BMO adverse si agrippé, à 10 + les dégâts si blessé (la moitié s’ils sont continus). Sur la défensive, ajoutez-le deux fois à 15.
    - id: PF-CONC-3
      kind: assist
      explains: [PSI-CONC-4, PSI-CONC-6]
      en: Add the spell’s level to 10, 15 or 20 for rough motion, to 5 or 10 for foul weather, or to the DC of a distracting spell.
      fr: Ajoutez le niveau du sort à 10, 15 ou 20 pour des secousses, à 5 ou 10 pour le mauvais temps, ou au DD d’un sort qui distrait.

- id: PF-UMR
  name: { en: Monster abilities, fr: Pouvoirs des monstres }
  rules:
    - id: PF-UMR-1
      kind: auto
      en: Channel resistance adds to saves against channelled energy.
      fr: La résistance à la canalisation s’ajoute aux sauvegardes contre l’énergie canalisée.
    - id: PF-UMR-2
      kind: auto
      explains: [35-CBT-GRAB]
      en: With grab, a hit brings a free grapple check at +4 on a foe no larger, and each later check deals that attack’s damage. With attach there is no check, and only the monster is grappled. Blood is drained as its turn ends.
      fr: Avec l’étreinte, un coup donne un test de lutte libre à +4 contre un adversaire pas plus grand, et chaque test suivant inflige les dégâts de cette attaque. Avec la fixation, il n’y a pas de test et seul le monstre est agrippé. Le sang est bu à la fin de son tour.
    - id: PF-UMR-3
      kind: assist
      explains: [35-CBT-SWALLOW]
      en: A grapple check swallows a smaller creature that it holds, which is then hurt each round. The victim escapes as from a grapple, or cuts out with a light edge or point, for a tenth of the monster’s hit points.
      fr: Un test de lutte avale une créature agrippée plus petite, qui est ensuite blessée à chaque round. La victime s’échappe comme d’une lutte, ou se taille une sortie à l’arme légère, pour un dixième des points de vie du monstre.
    - id: PF-UMR-4
      kind: auto
      en: With push or pull, a hit brings a free check to move a foe no larger by the stated distance.
      fr: Avec la poussée ou l’attraction, un coup donne un test libre pour déplacer de la distance indiquée un adversaire pas plus grand.
    - id: PF-UMR-5
      kind: auto
      en: Burn deals fire damage, and again for 1d4 rounds after a failed Reflex save. A full round buys a new save. Whoever strikes such a monster with its body is burnt too.
      fr: La combustion inflige des dégâts de feu, puis de nouveau pendant 1d4 rounds sur un jet de Réflexes raté. Un round entier donne un nouveau jet. Qui frappe un tel monstre avec son corps brûle aussi.
    - id: PF-UMR-6
      kind: auto
      en: Once a round, enough hits on one creature rend it for more damage.
      fr: Une fois par round, assez de coups sur une même créature lui infligent une éventration.
    - id: PF-UMR-7
      kind: assist
      en: A web or the like entangles until a Strength or Escape Artist check breaks it. Some leave their victim helpless the second time.
      fr: Une toile ou une entrave enchevêtre jusqu’à un test de Force ou d’Évasion réussi. Certaines laissent leur victime sans défense la seconde fois.
    - id: PF-UMR-8
      kind: assist
      en: In sunlight, the sensitive are dazzled; the light-blind also lose their sight for a round; the powerless are staggered and cannot attack.
      fr: En plein soleil, les créatures sensibles sont éblouies ; celles que la lumière aveugle perdent aussi la vue un round ; les impuissantes chancellent et ne peuvent attaquer.

- id: PF-MAG
  name: { en: Casting spells, fr: Lancer des sorts }
  rules:
    - id: PF-MAG-1
      kind: text
      explains: [PSI-RNG-1, PSI-ML-2]
      en: Close range is 25 ft + 5 for two levels, medium 100 ft + 10 a level, long 400 ft + 40 a level. A caster may use a lower level than its own.
      fr: La portée courte vaut 7,50 m + 1,50 m par deux niveaux, la moyenne 30 m + 3 m par niveau, la longue 120 m + 12 m par niveau. On peut lancer un sort à un niveau inférieur au sien.
    - id: PF-MAG-2
      kind: text
      explains: [PSI-AIM-1, PSI-AIM-3, PSI-MAN-4]
      en: You must see or touch a target. A spell on the wrong kind of target is wasted. Some need consent, which the unconscious always give.
      fr: Il faut voir ou toucher sa cible. Un sort lancé sur une cible inadaptée est perdu. Certains exigent un consentement, acquis chez les inconscients.
    - id: PF-MAG-3
      kind: text
      explains: [PSI-AIM-4, PSI-AIM-7]
      en: An area starts at a grid intersection, and every second diagonal counts double. A solid barrier blocks the line to a target or an origin.
      fr: Une zone part d’une intersection de la grille, et une diagonale sur deux compte double. Un obstacle solide coupe la ligne vers une cible ou une origine.
    - id: PF-MAG-4
      kind: text
      explains: [PSI-TIME-2, PSI-TIME-3, PSI-TIME-4]
      en: A casting of a round or more lands just before a later turn, if nothing breaks it off. You have one swift action a turn; an immediate action, never while flat-footed, uses it up.
      fr: Une incantation d’un round ou plus aboutit juste avant un tour ultérieur, si rien ne l’interrompt. Vous avez une action rapide par tour ; une action immédiate, impossible pris au dépourvu, la consomme.
    - id: PF-MAG-5
      kind: text
      explains: [PSI-DUR-1, PSI-DUR-2, PSI-DUR-3, PSI-DUR-5]
      en: An effect lasts for its time, while its caster spends a standard action a round on it, or until discharged or dismissed. It goes with its subject; an area stays put.
      fr: Un effet dure son temps, tant que son lanceur y consacre une action simple par round, ou jusqu’à être déchargé ou congédié. Il suit son sujet ; une zone reste en place.
    - id: PF-MAG-6
      kind: text
      explains: [PSI-DUR-4]
      en: A touch spell that misses is held until it lands or you cast again.
      fr: Un sort de contact raté est retenu jusqu’à ce qu’il touche ou que vous en lanciez un autre.
    - id: PF-MAG-7
      kind: text
      explains: [PSI-SAVE-2, PSI-SAVE-4, PSI-PR-3]
      en: A save negates an effect, lessens it or halves its damage. A creature may waive it, or lower its spell resistance as a standard action.
      fr: Une sauvegarde annule un effet, l’atténue ou en divise les dégâts par deux. On peut y renoncer, ou abaisser sa résistance à la magie par une action simple.
    - id: PF-MAG-8
      kind: text
      explains: [PSI-STK-3, PSI-STK-6]
      en: "An effect never adds to itself: the strongest copy counts. One that is held off does nothing, but its time runs on."
      fr: "Un effet ne se cumule jamais avec lui-même : le plus fort compte. Un effet réprimé ne fait rien, mais sa durée s’écoule."
    - id: PF-MAG-9
      kind: text
      explains: [PSI-MAN-5]
      en: A spell that harms, hampers or allows a save counts as an attack, as for ending invisibility.
      fr: Un sort qui blesse, gêne ou autorise une sauvegarde compte comme une attaque, par exemple pour rompre l’invisibilité.
    - id: PF-MAG-10
      kind: text
      explains: [PSI-DISC-4, PSI-HOP, PSI-SPEED]
      en: Teleportation is instant and leaves nothing to dispel. Nothing reaches a creature that magic has taken out of the world. A granted speed counts as the creature’s own.
      fr: La téléportation est instantanée et ne laisse rien à dissiper. Rien n’atteint une créature que la magie a retirée du monde. Une vitesse conférée compte comme celle de la créature.
    - id: PF-MAG-11
      kind: text
      explains: [PSI-HALF, PSI-SHARE]
      en: Some wards halve damage before other defences, and two do not make a quarter. Others pass half of what gets through to another creature.
      fr: Certaines protections divisent les dégâts par deux avant les autres défenses, et deux n’en font pas un quart. D’autres reportent la moitié de ce qui passe sur une autre créature.
    - id: PF-MAG-12
      kind: text
      explains: [PSI-BODY, PSI-PROBE, PSI-WEAPON]
      en: Magic may spare a body air or food, make a divination take a level check, or strengthen one chosen weapon.
      fr: La magie peut dispenser un corps d’air ou de nourriture, imposer un test de niveau à une divination, ou renforcer une arme choisie.
    - id: PF-MAG-13
      kind: text
      explains: [35-CBT-DISPEL]
      en: One roll of d20 + caster level meets 11 + each effect’s caster level, the strongest first, and ends the first that it reaches. Greater dispelling ends several.
      fr: Un seul jet de d20 + niveau de lanceur de sorts affronte 11 + le niveau de chaque effet, du plus fort au plus faible, et dissipe le premier qu’il atteint. Une dissipation suprême en ôte plusieurs.
    - id: PF-MAG-14
      kind: text
      explains: [35-CLASS]
      en: Each class level brings a Hit Die and skill ranks. A class skill with a rank in it has +3. Base attack and saves of several classes add up.
      fr: Chaque niveau de classe apporte un DV et des rangs de compétence. Une compétence de classe dotée d’un rang a +3. Bonus de base et sauvegardes de plusieurs classes s’additionnent.
