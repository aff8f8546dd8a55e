import { SRD_READINGS } from "../rules/dnd35/lasting/index.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { world } from "./platform/game.ts";
import { ruleSettings, setRuleSettings } from "./settings.ts";

/** Once in a world's life, lets the GM choose the English SRD's reading where Arbiter's departs from it. */
export async function offerReadings(): Promise<void> {
  const { user, settings } = world();
  if (!user.isGM || settings.get(SYSTEM_ID, "readingsOffered")) return;
  const { api, handlebars } = foundry.applications;
  const readings = SRD_READINGS.map((id) => ({
    id,
    name: `ARBITER.Setting.${id}.name`,
    hint: `ARBITER.Setting.${id}.hint`,
    checked: ruleSettings()[id] === true,
  }));
  const answer = (await api.DialogV2.input({
    window: { title: "ARBITER.Readings.title" },
    classes: ["arbiter-readings"],
    position: { width: 560 },
    content: await handlebars.renderTemplate(`systems/${SYSTEM_ID}/templates/apps/readings.hbs`, { readings }),
    ok: { label: "ARBITER.Readings.confirm" },
  })) as Record<string, unknown> | null;
  if (answer) await setRuleSettings(Object.fromEntries(SRD_READINGS.map((id) => [id, answer[id] === true])));
  await settings.set(SYSTEM_ID, "readingsOffered", true);
}
