import { msg, term } from "../../rules/engine/message.ts";
import { say, warn } from "../i18n.ts";
import { addGmTool } from "../platform/regions.ts";
import { submit } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { placeArea } from "./placement.ts";

/** The spell's. The GM resizes a placed field as any other region. */
const RADIUS = 10;

async function placeField(condition: string): Promise<void> {
  const scene = canvas?.ready ? canvas.scene : null;
  if (!scene) {
    warn(msg("Space.needsBoard", { name: term("Condition", condition) }));
    return;
  }
  const placed = await placeArea(scene, say(term("Condition", condition)), { shape: "emanation", feet: RADIUS });
  if (placed) await submit({ kind: "zone", centre: placed.origin, radius: RADIUS, conditions: [condition] });
}

export function registerFieldTools(): void {
  for (const [condition, icon] of Object.entries({ antimagic: "ban", nullPsionics: "brain" })) {
    addGmTool({
      name: condition,
      title: `ARBITER.Space.Place.${condition}`,
      icon: `fa-solid fa-${icon}`,
      onChange: () => void placeField(condition),
      offered: () => rules().conditions.has(condition),
    });
  }
}
