import { expect, test } from "vitest";
import { actor, drop, enter, eventually, open, run, tab, textOf, useTable } from "../sheets/support.ts";
import { guide } from "./window.ts";

const at = useTable();

test("a class that is dropped gives levels, and a new level takes the place of lost ones", async () => {
  const { gm } = at;
  await run(gm, `Actor.create({ name: "Recruit", type: "character" })`);
  const recruit = actor("Recruit");
  const record = `Object.values(${recruit}._source.system.levels).map((each) => each.classId + each.hitPoints)`;
  const sheet = await open(gm, recruit, true);
  await tab(sheet, "levels");
  for (const key of ["fighter", "fighter", "wizard"]) {
    await drop(gm, sheet, "dnd35-classes", key);
    await guide(gm).finish();
  }
  await eventually(gm, record).toEqual(["fighter10", "fighter6", "wizard3"]);
  expect(await gm.evaluate(`${recruit}.items.filter(({ type }) => type === "class").length`)).toBe(2);

  await sheet.locator('[name="addRank.n0"]').selectOption("climb");
  await enter(sheet.locator('[name="system.levels.n0.skills.climb"]'), "4");
  await sheet.locator('[name="system.levels.n0.increase"]').selectOption("str");
  await eventually(gm, `${recruit}.creature.profile.levels[0]`).toMatchObject({
    increase: "str",
    skills: { climb: 4 },
  });

  await run(gm, `${recruit}.update({ "system.tally.lostLevels": 2 })`);
  await textOf(sheet.locator(".levels .pill.bad")).toBe("lost lost");
  await drop(gm, sheet, "dnd35-classes", "wizard");
  await guide(gm).finish();
  await eventually(gm, record).toEqual(["fighter10", "wizard3"]);
  expect(await gm.evaluate(`${recruit}._source.system.tally`)).not.toHaveProperty("lostLevels");
});
