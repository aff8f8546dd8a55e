import { expect, test } from "vitest";
import { FORMAT } from "../../src/stored/format.ts";
import { migrate, type Migration } from "../../src/stored/migrations.ts";
import { idOf, settled, stateOf, use } from "../support/play.ts";
import { openTable } from "../support/table.ts";

test("a migration runs the steps after a document's format, in order, and none on a partial update", () => {
  const step = (to: number, kind: Migration["kind"] = "Actor") => ({
    to,
    kind,
    convert: (source) => source.seen.push(to),
  });
  const steps = [step(1), step(2), step(2, "Item"), step(3)];
  expect(migrate("Actor", { format: 1, seen: [] }, steps)).toEqual({ format: 1, seen: [2, 3] });
  expect(migrate("Actor", { seen: [] }, steps)).toEqual({ seen: [] });
});

test("a saved world's older documents are brought up to date, and newer ones are left as they are", async () => {
  const table = await openTable();
  try {
    const gm = await table.join("Gamemaster");
    const [fighter, wizard, psion] = await Promise.all(["Fighter", "Wizard", "Psion"].map((name) => idOf(gm, name)));
    const stored = (id: string) => gm.evaluate((id) => fromUuidSync(id).toObject(), id);
    const stamp = (id: string, format: number) =>
      gm.evaluate(
        ([id, format]) =>
          fromUuidSync(id)
            .update({ system: { format } })
            .then(() => undefined),
        [id, format],
      );
    await gm.evaluate((id) => game.arbiter.applyDamage([id], 7), fighter);
    const before = await stored(fighter);
    await stamp(fighter, FORMAT - 1);
    await stamp(wizard, FORMAT + 1);
    const newer = await stored(wizard);

    await table.restart();
    await settled(gm);
    await gm.getByText("One document comes from a later version of Arbiter").waitFor();
    expect((await stored(fighter)).system).toEqual(before.system);
    expect((await gm.evaluate((id) => game.arbiter.applyDamage([id], 7), wizard)).status).toBe("refused");
    await gm.evaluate(
      (id) =>
        fromUuidSync(id)
          .update({ name: "Renamed" })
          .then(() => undefined),
      wizard,
    );
    expect(await stored(wizard)).toEqual(newer);

    await gm.evaluate((format) => game.settings.set("arbiter", "format", format).then(() => undefined), FORMAT + 1);
    await table.restart();
    await gm.getByText("A later version of Arbiter has saved this world").first().waitFor();
    expect((await use(gm, psion, "vigor", [])).status).toBe("refused");
    expect((await stateOf(gm, psion)).pp).toBe(60);
    expect(await table.problems()).toEqual([]);
  } finally {
    await table.close();
  }
}, 240_000);
