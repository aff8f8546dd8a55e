import { createRequire } from "node:module";
import * as named from "../stored/icons.ts";

const { icons: GLYPHS } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string } | undefined>;
};

const SIDE = 512;
const INK = "#f6f0e2";
/** Dark enough for the ink to stay legible, far enough apart to tell neighbours on a token from each other. */
const TINTS = ["#4d2a2a", "#4d3a22", "#3a4226", "#24443a", "#233f4f", "#2b3356", "#3f2d52", "#4c2940"];
const RING = "#c9a55c";

export function isIcon(name: string): boolean {
  return Object.hasOwn(GLYPHS, name);
}

function tintOf(name: string): string {
  const sum = Buffer.from(name).reduce((total, byte) => total + byte, 0);
  return TINTS[sum % TINTS.length] ?? "#333333";
}

/** Firefox draws no SVG on a canvas unless it states its width and height. */
function picture(name: string, ground: string, scale: number): string {
  if (!isIcon(name)) throw new Error(`game-icons.net has no icon named "${name}".`);
  const inset = Math.round((SIDE * (1 - scale)) / 2);
  const glyph = (GLYPHS[name]?.body ?? "").replaceAll("currentColor", INK);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}" viewBox="0 0 ${SIDE} ${SIDE}">` +
    `${ground}<g transform="translate(${inset} ${inset}) scale(${scale})">${glyph}</g></svg>\n`
  );
}

function drawIcon(name: string): string {
  return picture(name, `<rect width="${SIDE}" height="${SIDE}" rx="72" fill="${tintOf(name)}"/>`, 0.84);
}

function drawToken(name: string): string {
  const disc = (radius: number, fill: string): string =>
    `<circle cx="${SIDE / 2}" cy="${SIDE / 2}" r="${radius}" fill="${fill}"/>`;
  return picture(name, disc(250, "#17130f") + disc(244, RING) + disc(224, "#17130f") + disc(219, tintOf(name)), 0.62);
}

/** By path in the system: a picture for each name in stored/icons.ts, and for each one that `content` refers to. */
export function drawPictures(content: string): Map<string, string> {
  const usedIn = (folder: string): string[] =>
    [...content.matchAll(new RegExp(`/${folder}/([\\w-]+)\\.svg`, "g"))].map(([, name = ""]) => name);
  const listed = Object.values(named).flatMap((table) => (typeof table === "object" ? Object.values(table) : []));
  const tokens = new Set([...Object.values(named.CREATURE_ICONS), ...usedIn("tokens")]);
  const icons = new Set([...listed, ...tokens, ...usedIn("icons")]);
  return new Map([
    ...[...icons].map((name) => [`icons/${name}.svg`, drawIcon(name)] as const),
    ...[...tokens].map((name) => [`tokens/${name}.svg`, drawToken(name)] as const),
  ]);
}
