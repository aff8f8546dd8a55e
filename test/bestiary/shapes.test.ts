import { expect, it } from "vitest";
import { bestiaryOf, play } from "./support.ts";

const dragon = bestiaryOf("dnd35").creatures.find(({ id }) => id === "adultGoldDragon")!;

function faultOf(key: string, action?: string) {
  try {
    play("dnd35", dragon, key, { action, after: play("dnd35", dragon, "alternateForm") });
  } catch (error) {
    return error.reason;
  }
}

it.each(["bite", "fullAttack", "breathWeapon"])("says that a dragon in another shape cannot use %s", (key) => {
  const { name, actions } = dragon.features.find((each) => each.key === key)!;
  expect(faultOf(key)).toMatchObject({ key: "Error.notInShape", params: { action: actions[0]!.name ?? name } });
});

it("does not blame the shape for an action that the creature never had", () => {
  expect(faultOf("bite", "juggle").key).toBe("Error.noSuchAction");
});
