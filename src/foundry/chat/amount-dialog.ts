import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { say } from "../i18n.ts";

/** Nothing if the GM closes the dialog. */
export async function askAmount(present: number): Promise<number | undefined> {
  const { api, handlebars } = foundry.applications;
  const content = await handlebars.renderTemplate(`systems/${SYSTEM_ID}/templates/chat/amount.hbs`, { present });
  const answer: unknown = await api.DialogV2.input({ window: { title: say(msg("Card.overruleAmount")) }, content });
  const { amount } = (answer ?? {}) as { amount?: number | null };
  return amount ?? undefined;
}
