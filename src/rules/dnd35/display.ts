import { type Display, PLAIN_DISPLAY } from "../engine/display.ts";

export const display: Display = { ...PLAIN_DISPLAY, alternatingDiagonals: true, lacks: [] };
