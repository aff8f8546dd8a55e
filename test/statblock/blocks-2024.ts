export const FEN_TYRANT = `Fen Tyrant
Large Monstrosity (Titan), Neutral Evil
AC 16 Initiative +4 (14)
HP 95 (10d10 + 40)
Speed 30 ft., Fly 20 ft. (hover), Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 19 +4 +7 Dex 12 +1 +1 Con 18 +4 +4
Int 8 −1 −1 Wis 14 +2 +5 Cha 15 +2 +2
Skills Perception +8, Stealth +4
Resistances Cold, Fire
Immunities Poison; Frightened, Poisoned
Senses Darkvision 90 ft.; Passive Perception 18
Languages Sylvan; telepathy 30 ft.
CR 7 (XP 2,900; PB +3)
Traits
Marsh Lore. The tyrant never loses its way among reeds.
Regeneration. The tyrant regains 5 Hit Points at the start of each of its turns if it has at least 1 Hit Point.
Actions
Multiattack. The tyrant makes two Claw attacks and uses Mire Gaze.
Claw. Melee Attack Roll: +7, reach 10 ft. Hit: 11 (2d6 + 4) Slashing damage plus 3 (1d6) Poison damage. If the target is a Medium or smaller creature, it has the Grappled condition (escape DC 15).
Reed Spear. Melee or Ranged Attack Roll: +8, reach 5 ft. or range 20/60 ft. Hit: 8 (1d8 + 4) Piercing damage.
Mire Gaze. Wisdom Saving Throw: DC 13, one creature the tyrant can see within 30 feet. Failure: The target has the Frightened condition and repeats the save at the end of each of its turns, ending the effect on itself on a success.
Bog Breath (Recharge 5–6). Constitution Saving Throw: DC 15, each creature in a 30-foot Cone. Failure: 21 (6d6) Acid damage. Success: Half damage.
Spellcasting. The tyrant casts one of the following spells, using Charisma as the spellcasting ability (spell save DC 14):
At Will: Fog Cloud
1/Day Each: Fireball (level 4 version), Water Walk
Reactions
Parry. Trigger: The tyrant is hit by a melee attack roll while holding a weapon. Response: The tyrant adds 3 to its AC against that attack, possibly causing it to miss.`;

export const TYRAN_DES_MARAIS = `Tyran des marais
Monstruosité (Titan) de taille G, Neutre Mauvaise
CA 16 Initiative +4 (14)
Pv 95 (10d10 + 40)
Vitesse 9 m, vol 6 m (vol stationnaire), nage 12 m
MOD JS MOD JS MOD JS
For 19 +4 +7 Dex 12 +1 +1 Con 18 +4 +4
Int 8 −1 −1 Sag 14 +2 +5 Cha 15 +2 +2
Compétences Perception +8, Discrétion +4
Résistances froid, feu
Immunités poison ; Effrayé, Empoisonné
Sens Vision dans le noir 27 m ; Perception passive 18
Langues sylvestre ; télépathie 9 m
FP 7 (2 900 PX ; BM +3)
Traits
Science des marais. Le tyran ne se perd jamais parmi les roseaux.
Régénération. Le tyran récupère 5 points de vie au début de chacun de ses tours s’il lui reste au moins 1 point de vie.
Actions
Attaques multiples. Le tyran effectue deux attaques de Griffe et recourt à Regard de vase.
Griffe. Corps à corps : +7, allonge 3 m. Touché : 11 (2d6 + 4) dégâts tranchants plus 3 (1d6) dégâts de poison. Si la cible est une créature de taille M ou inférieure, elle subit l’état Agrippé (évasion DD 15).
Lance de roseau. Corps à corps ou à distance : +8, allonge 1,50 m ou portée 6/18 m. Touché : 8 (1d8 + 4) dégâts perforants.
Regard de vase. JS Sagesse : DD 13, une créature que le tyran voit dans un rayon de 9 m. Échec : la cible subit l’état Effrayé et réitère le JS à la fin de chacun de ses tours ; elle met un terme à l’effet sur elle-même en cas de réussite.
Souffle fétide (recharge 5–6). JS Constitution : DD 15, chaque créature dans un Cône de 9 m. Échec : 21 (6d6) dégâts d’acide. Réussite : demi-dégâts.
Incantation. Le tyran lance l’un des sorts suivants, le Charisme étant sa caractéristique d’incantation (DD de sauvegarde 14) :
À volonté : nappe de brouillard 1/jour chacun : boule de feu (au 4e niveau), marche sur l’onde
Réactions
Parade. Déclencheur : le tyran est touché par un jet d’attaque de corps à corps alors qu’il tient une arme. Conséquences : le tyran ajoute 3 à sa CA contre cette attaque, ce qui peut la faire rater.`;

/** The 2014 layout. */
export const ASH_HOUND = `Ash Hound
Medium fiend (demon), chaotic evil
Armor Class 14 (natural armor)
Hit Points 45 (6d8 + 18)
Speed 50 ft.
STR DEX CON INT WIS CHA
17 (+3) 12 (+1) 16 (+3) 6 (-2) 13 (+1) 6 (-2)
Saving Throws Dex +3, Con +5
Skills Perception +5
Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
Damage Immunities fire
Condition Immunities charmed
Senses darkvision 60 ft., passive Perception 15
Languages —
Challenge 3 (700 XP)
Magic Resistance. The hound has advantage on saving throws against spells and other magical effects.
Actions
Multiattack. The hound makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage. If the target is a creature, it must succeed on a DC 13 Strength saving throw or be knocked prone.
Claws. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) slashing damage, and the target must make a DC 12 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.
Cinder Breath (Recharge 5-6). The hound exhales cinders in a 15-foot cone. Each creature in that area must make a DC 12 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.`;

export const CHIEN_DES_CENDRES = `Chien des cendres
Fiélon (démon) de taille M, chaotique mauvais
Classe d'armure 14 (armure naturelle)
Points de vie 45 (6d8 + 18)
Vitesse 15 m
FOR
17 (+3)
DEX
12 (+1)
CON
16 (+3)
INT
6 (-2)
SAG
13 (+1)
CHA
6 (-2)
Jets de sauvegarde Dex +3, Con +5
Sens vision dans le noir 18 m, Perception passive 15
Puissance 3 (700 PX)
ACTIONS
Morsure. Attaque au corps à corps avec une arme : +5 au toucher, allonge 1,50 m, une cible. Touché : 7 (1d8 + 3) dégâts perforants. Si la cible est une créature, elle doit réussir un jet de sauvegarde de Force DD 13 pour ne pas tomber à terre.`;
