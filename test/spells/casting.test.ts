import { describe, expect, it } from "vitest";
import { type FeatureInput, parseFeature } from "../../src/rules/engine/feature.ts";
import { InputError } from "../../src/rules/engine/message.ts";
import { storeSpell } from "../../src/rules/third/spells/crafting.ts";
import type { MetamagicId } from "../../src/rules/third/spells/metamagic-pieces.ts";
import { preparedWith } from "../../src/rules/third/spells/metamagic.ts";
import type { SpellItem } from "../../src/rules/third/spells/stored.ts";
import { type Actor, blast, caster, casting, GAMES, RULES, spell, table } from "./support.ts";
import { featureInputOf, toItemData } from "../../src/stored/item.ts";

const feats = (...changes: string[]) => changes.map((change) => ({ kind: "metamagic", change }));
const ALL = feats("empower", "maximize", "extend", "enlarge", "widen", "quicken", "heighten", "silent", "still");

describe.each(GAMES)("%s", (game) => {
  const parsed = (key: string) => parseFeature(RULES[game].catalogue, spell(game, key));

  describe("35-SPELL-23: metamagic", () => {
    function prepare(key: string, changes: MetamagicId[], heighten = 0, traits = ALL) {
      const copy = preparedWith(parsed(key), { changes, heighten }) as FeatureInput;
      const board = table(game, { user: caster(game, 10, [], { traits, features: [copy] }), target: {} });
      const result = board.use(key);
      return { ...board, ...result, slot: result.plan.costs[0]?.pool.id };
    }
    const sorcerer = (traits: object[], ...keys: string[]) => {
      const user = { ...caster(game, 10, keys), traits: [casting(10, { prepares: false }), ...traits] } as Actor;
      return table(game, { user, target: {} });
    };

    it.each<[MetamagicId[], number, number]>([
      [["empower"], 45, 5],
      [["maximize"], 60, 6],
      [["empower", "maximize"], 60 + 15, 8],
    ])("a fireball with %j deals %i from a slot of level %i, at its own DC", (changes, damage, level) => {
      const cast = prepare("fireball", changes);
      expect([cast.damage(), cast.slot, cast.dc, cast.plan.action.activation]).toEqual([
        damage,
        `slot:wizard:${level}`,
        18,
        "standard",
      ]);
    });

    it("changes range, area, time, components and level", () => {
      expect(prepare("fireball", ["enlarge"]).plan.range).toBe(1600);
      expect(prepare("fireball", ["widen"]).plan.action.area?.feet).toBe("2*(20)");
      expect(prepare("haste", ["extend"]).running()[0]?.ends?.at).toBe(120);
      expect(prepare("fireball", ["quicken", "silent", "still"]).plan.action).toMatchObject({
        activation: "swift",
        components: ["material"],
      });
      expect(prepare("fireball", [], 2)).toMatchObject({ dc: 20, slot: "slot:wizard:5" });
    });

    it("reaches dice that are nested, and a spell's further actions", () => {
      expect(prepare("flameStrike", ["maximize"]).damage()).toBe(60);
      const board = prepare("callLightning", ["maximize"]);
      board.use("callLightning", { action: "bolt" });
      expect(board.damage()).toBe(36);
    });

    it("refuses a feat that is lacking, and a slot that does not exist", () => {
      expect(prepare("fireball", ["empower"], 0, []).refusal?.rule).toBe("35-SPELL-23");
      expect(prepare("polarRay", ["empower"]).status).toBe("refused");
    });

    it("takes a spontaneous caster a full round, and is not for a prepared one to add", () => {
      const board = sorcerer(ALL, "fireball");
      const { plan } = board.use("fireball", { metamagic: ["empower"], heighten: 1 });
      expect([board.damage(), board.tally("slot:wizard:6"), plan.action.activation]).toEqual([45, 1, "full"]);
      const wizard = table(game, { user: caster(game, 10, ["fireball"], { traits: ALL }), target: {} });
      expect(() => wizard.use("fireball", { metamagic: ["empower"] })).toThrow(InputError);
    });

    it("quickens a spontaneous spell unless the feat is for prepared ones", () => {
      const quickened = (preparedOnly: boolean) =>
        sorcerer([{ kind: "metamagic", change: "quicken", preparedOnly }], "fireball").use("fireball", {
          metamagic: ["quicken"],
        });
      expect(quickened(false).plan.action.activation).toBe("swift");
      expect(() => quickened(true)).toThrow(InputError);
    });

    it("lets a spontaneous caster pay with a higher slot", () => {
      const board = sorcerer([], "fireball");
      expect([board.use("fireball", { slot: 5 }).dc, board.tally("slot:wizard:5")]).toEqual([18, 1]);
    });

    it("comes from a rod three times a day, for no level", () => {
      const rod = {
        id: "rod",
        name: "Rod",
        type: "gear" as const,
        traits: [{ kind: "metamagic", change: "maximize", usesPerDay: 3, upTo: 3 }],
      };
      const board = table(game, {
        user: caster(game, 10, ["fireball", "coneOfCold"], { features: [rod] }),
        target: {},
      });
      const keys = ["coneOfCold", "fireball", "fireball", "fireball", "fireball"];
      for (const key of keys) board.use(key, { metamagic: ["rod"] });
      expect([board.damage(), board.tally("slot:wizard:3")]).toEqual([180, 3]);
    });
  });

  it("35-SPELL-24: a cleric gives up a prepared spell for a cure of no higher level", () => {
    const own = (key: string, prepared: number) => spell(game, key, { id: key, prepared });
    const features = [
      own("cureModerateWounds", 0),
      own("inflictLightWounds", 0),
      own("bless", 1),
      own("prayer", 1),
      own("fly", 1),
    ];
    const traits = [casting(5, { classId: "cleric" }), { kind: "convertsSpells", classId: "cleric", tag: "cure" }];
    const board = table(game, { user: { abilities: { int: 20 }, traits, features }, target: {} });
    board.use(blast(30, "fire"));
    const cure = (instead?: string) => board.use("cureModerateWounds", { instead }).status;
    expect(board.use("inflictLightWounds", { instead: "prayer" }).status).toBe("refused");
    expect([cure(), cure("bless"), cure("fly"), cure("prayer"), cure("prayer")]).toEqual([
      "refused",
      "refused",
      "refused",
      "done",
      "refused",
    ]);
    expect([board.damage(), board.tally("slot:cleric:3"), board.tally("slot:cleric:2")]).toEqual([30 - 13, 1, 0]);
  });

  it("35-SPELL-24: in a fight, a druid's summons comes a round later, and is paid for once", () => {
    const features = [
      spell(game, "summonNaturesAllyI", { prepared: 0 }),
      spell(game, "barkskin", { id: "spare", prepared: 1 }),
    ];
    const traits = [casting(5, { classId: "druid" }), { kind: "convertsSpells", classId: "druid", tag: "naturesAlly" }];
    const board = table(game, { user: { abilities: { int: 20 }, traits, features } });
    const summoned = () => board.running("user").filter(({ memo }) => memo?.summon).length;
    board.turn("user");
    board.use("summonNaturesAllyI", { on: [], instead: "spare" });
    expect(summoned()).toBe(0);
    board.turn("user", 6);
    expect([summoned(), board.tally("slot:druid:2"), board.tally("slot:druid:1"), board.tally("cast:spare")]).toEqual([
      1, 1, 0, 1,
    ]);
  });

  describe("35-SPELL-25: potions, scrolls and wands", () => {
    function holding(key: string, item: SpellItem, user: Actor, level?: number) {
      const { feature } = storeSpell(parsed(key), item, level);
      const board = table(game, {
        user: { ...user, features: [featureInputOf(toItemData(feature)) as FeatureInput] },
        target: {},
      });
      return { ...board, activate: (deed = {}) => board.use(feature.id, deed), id: feature.id };
    }

    it.each<[string, SpellItem, number, number?]>([
      ["cureLightWounds", "potion", 50],
      ["fly", "potion", 750],
      ["light", "scroll", 12.5],
      ["stoneskin", "scroll", 950],
      ["fireball", "wand", 11_250],
      ["magicMissile", "wand", 6750, 9],
      ["stoneskin", "wand", 33_500],
    ])("%s in a %s costs %d gp", (key, item, price, level) => {
      expect(storeSpell(parsed(key), item, level).price).toBe(price);
    });

    it("refuses a spell that the item cannot hold", () => {
      const faults: [string, SpellItem, number?][] = [
        ["shield", "potion"],
        ["fireball", "potion"],
        ["stoneskin", "potion"],
        ["coneOfCold", "wand"],
        ["fireball", "wand", 4],
      ];
      for (const [key, item, level] of faults)
        expect(() => storeSpell(parsed(key), item, level), key).toThrow(InputError);
    });

    it("lets anyone drink a potion, once", () => {
      const board = holding("bullsStrength", "potion", {});
      expect([board.activate({ on: [] }).status, board.activate({ on: [] }).status]).toEqual(["done", "refused"]);
      expect([board.total("check.str", "user"), board.running("user")[0]]).toMatchObject([
        2,
        { key: "bullsStrength", ends: { at: 180 } },
      ]);
    });

    it("spends a wand's charge and no slot, at the wand's level and DC", () => {
      const board = holding(
        "fireball",
        "wand",
        caster(game, 15, [], { traits: [{ kind: "modifier", to: "dc", value: 2 }] }),
      );
      expect([
        board.activate().dc,
        board.damage(),
        board.tally(`charges:${board.id}`),
        board.tally("slot:wizard:3"),
      ]).toEqual([14, 15, 1, 0]);
    });

    it("needs the spell on a list, or Use Magic Device", () => {
      expect(holding("cureLightWounds", "wand", caster(game, 5, [])).activate().refusal?.rule).toBe("35-SPELL-25");
      const board = holding("magicMissile", "wand", { skills: { useMagicDevice: 5 } });
      for (const check of [14, 15]) board.activate({ dice: { check } });
      expect([board.damage(), board.tally(`charges:${board.id}`)]).toEqual([3, 1]);
    });

    it("takes a level check for a scroll above its reader, which may misfire", () => {
      const board = holding("fireball", "scroll", caster(game, 1, []));
      board.activate({ dice: { check: 4 } });
      expect([board.damage("user"), board.damage()]).toEqual([9, 0]);
      expect([board.activate({ dice: { check: 5 } }).status, board.damage(), board.activate().status]).toEqual([
        "done",
        15,
        "refused",
      ]);
    });
  });
});
