import { expect, test } from "vitest";
import { actor, eventually, item, open, run, tab, textOf, useTable } from "./support.ts";

const at = useTable();

function form() {
  const root = at.gm.locator(".arbiter-editor");
  return {
    root,
    field: (name: string) => root.locator(`[name="${name}"]`),
    add: (path: string) => root.locator(`[data-action=addEntry][data-path="${path}"]`).click(),
    async save() {
      await root.locator("[type=submit]").click();
      await root.waitFor({ state: "detached" });
    },
  };
}

async function newItem(name: string, type: string) {
  await run(at.gm, `Item.create({ name: "${name}", type: "${type}" })`);
  const code = `game.items.getName("${name}")`;
  return { code, sheet: await open(at.gm, code, true) };
}

test("a bad formula names its fault and loses nothing", async () => {
  const { gm } = at;
  const sword = item("Fighter", "greatsword");
  const sheet = await open(gm, sword, true);
  await sheet.locator("[data-action=editAction]").click();
  const { root, field, save } = form();
  await field("attack.multiplier").fill("3");
  await field("effects.0.amount").fill("2d6+@strenght");
  await textOf(root.locator(".fault")).toMatch(/Damage › Amount: .*names @strenght, which is no known variable/);
  await root.locator("[type=submit]").click();
  await field("effects").selectOption("condition");
  await field("effects.1.id").selectOption("prone");
  expect(await field("effects.0.amount").inputValue()).toBe("2d6+@strenght");
  expect(await field("effects.0.amount").getAttribute("aria-invalid")).toBe("true");
  expect(await gm.evaluate(`${sword}.feature.actions[0].attack.multiplier`)).toBe(2);
  await field("effects.0.amount").fill("3d6");
  await save();
  await textOf(sheet.locator(".lines")).toMatch(/19–20\/×3.*3d6.*Prone/);
});

test("a nested action is built from nothing, and a part that is taken away stays away", async () => {
  const { gm } = at;
  const { code, sheet } = await newItem("Venom", "ability");
  await sheet.locator("[data-action=addAction]").click();
  const { field, add, save } = form();
  await field("range.feet").fill("30");
  await field("range.type").selectOption("fixed");
  await field("save").check();
  await field("effects").selectOption("poison");
  await field("effects.0.name").last().fill("Bave");
  await field("effects.0.name").first().fill("Spittle");
  await field("effects.0.dc").fill("14");
  await field("effects.0.initial").selectOption("buff");
  await field("effects.0.initial.0.traits").selectOption("modifier");
  await field("effects.0.initial.0.traits.0.to").selectOption("skill.spot");
  await field("effects.0.initial.0.traits.0.value").fill("−2");
  await add("effects.0.when");
  await field("effects.0.when.0").fill("!saved");
  await save();
  const modifier = { to: "skill.spot", value: -2 };
  const poison = { name: { en: "Spittle", fr: "Bave" }, dc: 14, when: ["!saved"], initial: [{ traits: [modifier] }] };
  const action = `${code}.feature.actions[0]`;
  await eventually(gm, action).toMatchObject({ range: { type: "fixed", feet: 30 }, save: {}, effects: [poison] });

  await sheet.locator("[data-action=editAction]").click();
  await field("save").uncheck();
  await save();
  await eventually(gm, `"save" in ${action}`).toBe(false);
});

test("an actor's own traits use the same editor, with words outside the list", async () => {
  const { gm } = at;
  const sheet = await open(gm, actor("Wizard"), true);
  await tab(sheet, "features");
  await sheet.locator("[name=newTrait]").selectOption("damageReduction");
  const { field, add, save } = form();
  await field("amount").fill("5");
  await add("bypass");
  await field("bypass.0.0").selectOption("coldIron");
  await add("bypass.0");
  await field("bypass.0.1").selectOption({ label: "Other…" });
  await gm.locator('input[name="bypass.0.1"]').fill("jade");
  await save();
  await textOf(sheet.locator(".side .pill")).toBe("DR 5/cold iron and jade");
  await sheet.locator("[data-action=deleteTrait]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await textOf(sheet.locator(".side .pill")).toBe("");
});

test("a module's new kind of trait gets a form", async () => {
  const { gm } = at;
  const fields = `{ lampRadius: arbiter.fields.feet, flickers: arbiter.fields.boolean }`;
  const kind = `{ kind: "innerLight", name: "Inner light", fields: ${fields}, describe: ({ lampRadius }) => "glows " + lampRadius }`;
  await run(gm, `arbiter.registerTrait(${kind})`);
  const { code, sheet } = await newItem("Lamp", "gear");
  await sheet.locator("[name=newTrait]").selectOption({ label: "Inner light" });
  const { root, save } = form();
  await root.getByLabel("Lamp radius (ft)").fill("20");
  await root.getByLabel("Flickers").check();
  await save();
  await eventually(gm, `${code}.feature.traits`).toEqual([{ kind: "innerLight", lampRadius: 20, flickers: true }]);
});

test("kinds of trait and effect from all over the catalogue open on a sound form", async () => {
  const { gm } = at;
  const { sheet } = await newItem("Everything", "class");
  const { root, field } = form();
  const kindsOf = (family: string): Promise<string[]> =>
    gm.evaluate(
      `arbiter.rules().catalogue.${family}.all().filter(({ internal }) => !internal).map(({ kind }) => kind).filter((_, index) => index % 12 === 0)`,
    );
  const faults = async () => root.locator(".fault, .fixed").allTextContents();
  for (const kind of await kindsOf("traits")) {
    await sheet.locator("[name=newTrait]").selectOption(kind);
    await root.waitFor();
    expect([kind, await faults()]).toEqual([kind, []]);
    await root.locator("[data-action=cancel]").click();
    await root.waitFor({ state: "detached" });
  }
  await sheet.locator("[data-action=addAction]").click();
  await field("effects").waitFor();
  expect(await field("effects").locator("option[value=procedure]").count()).toBe(0);
  for (const [index, kind] of (await kindsOf("effects")).entries()) {
    await field("effects").selectOption(kind);
    await root.locator(`[data-path="effects.${index}"]`).waitFor();
    expect([kind, await faults()]).toEqual([kind, []]);
  }
});

test("a spread of each compendium's items reads without a stray key or placeholder", async () => {
  const texts: string[] = await at.gm.evaluate(`(async () => {
    const texts = [];
    for (const pack of game.packs.filter(({ documentName }) => documentName === "Item")) {
      const all = await pack.getDocuments();
      for (const { sheet } of all.filter((_, index) => index % Math.ceil(all.length / 8) === 0)) {
        texts.push((await sheet.render({ force: true })).element.textContent.replace(/\\s+/g, " "));
        await sheet.close();
      }
    }
    return texts;
  })()`);
  expect(texts.length).toBeGreaterThan(50);
  expect(texts.filter((text) => /ARBITER|Sheet\.|Describe\.|[{}]|undefined|NaN|object Object/.test(text))).toEqual([]);
});
