- from: dnd35.gear.backpack
- from: dnd35.gear.bedroll
- from: dnd35.gear.hempenRope50Ft
- from: dnd35.gear.trailRationsOneDay
- from: dnd35.gear.waterskin
- from: dnd35.gear.arrows
- from: dnd35.gear.crossbowBolts
- from: dnd35.gear.slingBullets
- from: dnd35.gear.spellComponentPouch
- from: dnd35.gear.spellbook
- from: dnd35.gear.climbersKit

- from: dnd35.gear.masterworkThievesTools
  traits: [{ kind: modifier, to: skill.disableDevice, value: 2, type: circumstance }]

- from: dnd35.gear.acidFlask
- from: dnd35.gear.alchemistsFire
- from: dnd35.gear.candle
- from: dnd35.gear.torch
- from: dnd35.gear.commonLamp
- from: dnd35.gear.hoodedLantern
- from: dnd35.gear.bullseyeLantern
- from: dnd35.gear.sunrod
- from: dnd35.gear.everburningTorch
- from: dnd35.gear.silveredArrows
- from: dnd35.gear.coldIronArrows
- from: dnd35.gear.magicArrows
- from: dnd35.gear.barrel
- from: dnd35.gear.basket
- from: dnd35.gear.bell
- from: dnd35.gear.winterBlanket
- from: dnd35.gear.blockAndTackle
- from: dnd35.gear.bucket
- from: dnd35.gear.scrollCase
- from: dnd35.gear.chain10Ft
- from: dnd35.gear.chalk
- from: dnd35.gear.chest
- from: dnd35.gear.crowbar
- from: dnd35.gear.fishhook
- from: dnd35.gear.flask
- from: dnd35.gear.flintAndSteel
- from: dnd35.gear.grapplingHook
- from: dnd35.gear.hammer
- from: dnd35.gear.hourglass
- from: dnd35.gear.ink
- from: dnd35.gear.inkpen

- from: dnd35.gear.ladder10Ft
  price: 0.2

- from: dnd35.gear.lock
- from: dnd35.gear.manacles
- from: dnd35.gear.steelMirror
- from: dnd35.gear.oilPint
- from: dnd35.gear.paperSheet
- from: dnd35.gear.parchmentSheet
- from: dnd35.gear.minersPick
- from: dnd35.gear.piton

- from: dnd35.gear.pole10Ft
  price: 0.05

- from: dnd35.gear.ironPot
  price: 0.8
  weight: 4

- from: dnd35.gear.beltPouch
- from: dnd35.gear.portableRam
- from: dnd35.gear.silkRope50Ft
- from: dnd35.gear.sack
- from: dnd35.gear.shovel
- from: dnd35.gear.signalWhistle
- from: dnd35.gear.signetRing
- from: dnd35.gear.soap
- from: dnd35.gear.spyglass
- from: dnd35.gear.tent
- from: dnd35.gear.whetstone
- from: dnd35.gear.artisansTools
- from: dnd35.gear.hollyAndMistletoe
- from: dnd35.gear.woodenHolySymbol
- from: dnd35.gear.silverHolySymbol
- from: dnd35.gear.musicalInstrument
- from: dnd35.gear.thievesTools
- from: dnd35.gear.travelersOutfit
- from: dnd35.gear.explorersOutfit
- from: dnd35.gear.noblesOutfit
- from: dnd35.gear.tindertwig
- from: dnd35.gear.disguiseKit
- from: dnd35.gear.healersKit
- from: dnd35.gear.masterworkMusicalInstrument
- from: dnd35.gear.antitoxin
- from: dnd35.gear.holyWater
- from: dnd35.gear.tanglefootBag
- from: dnd35.gear.thunderstone

- name: { en: Blowgun darts, fr: Fléchettes de sarbacane }
  type: gear
  icon: dart
  price: 0.05
  quantity: 10
  traits: [{ kind: ammunition, launcher: blowgun }]
