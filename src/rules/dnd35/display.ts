import { figureStat } from "../common/display.ts";
import type { Display } from "../engine/display.ts";
import { withPsionics } from "../psionics/display.ts";
import { baseAttackStat, thirdDisplay } from "../third/display/index.ts";
import { abilityOfSkill } from "./skills.ts";

export const display: Display = withPsionics({
  ...thirdDisplay(abilityOfSkill),
  figures: (figures) => [baseAttackStat(figures), figureStat("grapple")],
});
