import { asText, type Data } from "../../common/objects.ts";
import { h, repaint, svg, track } from "../apps/dom.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { canvas, placement } from "../canvas/canvas.ts";
import type { Token } from "../canvas/token.ts";
import { visibleTokens } from "../canvas/vision.ts";
import { CONST } from "../core/constants.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { strict } from "../core/problems.ts";
import { onRefresh, refresh } from "../core/session.ts";
import { fromUuid } from "../core/uuid.ts";
import { Actor } from "../documents/actor.ts";
import type { Shape } from "../documents/placeables.ts";
import { openSheet, placeActor } from "./directory.ts";
import { floor, lights, regionView, wall } from "./scenery.ts";
import { tokenView } from "./token-view.ts";

interface Point {
  x: number;
  y: number;
}
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const DRAG_THRESHOLD = 5;
const TURN_STEP = 15;

const camera = { sceneId: "", zoom: 1, x: 0, y: 0 };
const layers = { scenery: svg("g"), tokens: svg("g"), preview: svg("g") };
const surface = svg("svg", { id: "board", role: "group" }, Object.values(layers)) as SVGSVGElement;
let hovered: Token | undefined;

const tokenAt = (event: Event): Token | undefined =>
  canvas.tokens.get((event.target as Element).closest<SVGElement>(".token")?.dataset.tokenId ?? "");
const pointAt = ({ clientX, clientY }: MouseEvent): Point =>
  new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
const scale = (): number => surface.getScreenCTM()?.a ?? 1;
const snap = (value: number, step: number): number => Math.round(value / step) * step;
const toggleTarget = (token: Token | undefined, add: boolean): void =>
  token?.setTarget(!token.isTargeted, { releaseOthers: !add });

function paint(): void {
  const { scene } = canvas;
  surface.toggleAttribute("data-placing", placement.current !== undefined);
  if (!scene) {
    for (const layer of Object.values(layers)) repaint(layer);
    return;
  }
  if (camera.sceneId !== scene.id) Object.assign(camera, { sceneId: scene.id, zoom: 1, x: 0, y: 0 });
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [width, height] = [(sceneWidth + size / 2) / camera.zoom, (sceneHeight + size / 2) / camera.zoom];
  surface.setAttribute(
    "viewBox",
    [sceneX + camera.x + (sceneWidth - width) / 2, sceneY + camera.y + (sceneHeight - height) / 2, width, height].join(
      " ",
    ),
  );
  const regions = scene.regions.filter(
    (region) => region.isOwner || region.visibility === CONST.REGION_VISIBILITY.ALWAYS,
  );
  repaint(
    layers.scenery,
    floor(scene),
    lights(scene),
    regions.map((region) => regionView(region, scene)),
    scene.walls.map(wall),
  );
  // Small tokens lie over large ones, and a name over the token below it.
  const tokens = visibleTokens(scene).toSorted((a, b) => b.width - a.width || b.y - a.y);
  paintTokens(tokens.map((token) => tokenView(token, size)));
  repaint(layers.preview, placement.current && regionView(placement.current.region, scene));
}

/** A token keeps its element, so that a double click, a drag or the focus survives a repaint. */
function paintTokens(views: SVGElement[]): void {
  const old = new Map([...layers.tokens.children].map((element) => [element.getAttribute("data-token-id"), element]));
  const focused = layers.tokens.querySelector<SVGElement>(":focus");
  let occupant = layers.tokens.firstElementChild;
  for (const view of views) {
    const id = view.getAttribute("data-token-id");
    const element = old.get(id) ?? svg("g");
    if (occupant === element) occupant = element.nextElementSibling;
    else layers.tokens.insertBefore(element, occupant);
    old.delete(id);
    for (const name of element.getAttributeNames()) if (!view.hasAttribute(name)) element.removeAttribute(name);
    for (const { name, value } of view.attributes)
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    repaint(element, [...view.childNodes]);
  }
  for (const element of old.values()) element.remove();
  focused?.focus();
}

async function moveControlled(dx: number, dy: number, method: "dragging" | "keyboard"): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const within = (value: number, start: number, room: number): number =>
    Math.max(start, Math.min(snap(value, size), start + room));
  const updates = canvas.tokens.controlled.map(({ id, x, y, w, h: tall }) => ({
    _id: id,
    x: within(x + dx, sceneX, sceneWidth - w),
    y: within(y + dy, sceneY, sceneHeight - tall),
  }));
  const movement = Object.fromEntries(updates.map(({ _id }) => [_id, { method }]));
  await scene.updateEmbeddedDocuments("Token", updates, { movement }).finally(refresh);
}

function press(event: PointerEvent): void {
  if (event.button !== 0 || placement.current) return;
  const token = tokenAt(event);
  if (token && event.shiftKey && token.controlled) token.release();
  else if (token?.isOwner) dragToken(event, token);
  else if (!token) dragCamera(event);
}

function dragToken(event: PointerEvent, token: Token): void {
  if (!token.controlled) token.control({ releaseOthers: !event.shiftKey });
  let [x, y, moved] = [0, 0, false];
  const elements = canvas.tokens.controlled.flatMap(
    ({ id }) => layers.tokens.querySelector<SVGElement>(`[data-token-id="${id}"]`) ?? [],
  );
  const move = (dx: number, dy: number): void => {
    moved ||= Math.hypot(dx, dy) > DRAG_THRESHOLD;
    [x, y] = [dx / scale(), dy / scale()];
    if (moved) for (const element of elements) element.style.translate = `${x}px ${y}px`;
  };
  track(event, move, () => {
    for (const element of elements) element.style.translate = "";
    return moved ? moveControlled(x, y, "dragging") : token.control({ releaseOthers: !event.shiftKey });
  });
}

function dragCamera(event: PointerEvent): void {
  const { x, y } = camera;
  let moved = false;
  const move = (dx: number, dy: number): void => {
    moved ||= Math.hypot(dx, dy) > DRAG_THRESHOLD;
    if (moved) Object.assign(camera, { x: x - dx / scale(), y: y - dy / scale() });
    refresh();
  };
  track(event, move, () => {
    if (!moved) canvas.tokens.releaseAll();
  });
}

function reshape(change: (shape: Shape) => Partial<Shape>): void {
  const region = placement.current?.region;
  region?.updateSource({ shapes: region.shapes.map((shape) => ({ ...shape, ...change(shape) })) });
  refresh();
}

/** Where the pointer, or the arrow keys in its place, last put a preview. */
const pointers = new WeakMap<object, Point>();

/** True if the system has moved the preview itself. */
function steerPreview(to: (from: Point) => Point): boolean {
  const { region, onMove } = placement.current ?? {};
  const [first] = region?.shapes ?? [];
  if (!region || !onMove || !first) return false;
  const { x, y } = to(pointers.get(region) ?? { x: first.x ?? 0, y: first.y ?? 0 });
  pointers.set(region, { x, y });
  const shape = strict("a region's shape", {
    move: (point: Point) => reshape(() => ({ x: point.x, y: point.y })),
    updateSource: (changes: Partial<Shape>) => reshape(() => changes),
  });
  return onMove({ shape, position: { x, y }, document: region, snap: true }) === false;
}

function movePreview(to: (from: Point) => Point): void {
  if (steerPreview(to)) return;
  const size = canvas.grid?.size ?? 1;
  const moved = ({ x = 0, y = 0 }: Shape, step: number): Point => ({
    x: snap(to({ x, y }).x, step),
    y: snap(to({ x, y }).y, step),
  });
  reshape((shape) => (shape.base ? { base: { ...shape.base, ...moved(shape.base, size) } } : moved(shape, size / 2)));
}

function turnPreview(direction: number): void {
  reshape(({ type, rotation = 0 }) =>
    ["cone", "line", "rectangle"].includes(type) ? { rotation: (rotation + direction * TURN_STEP + 360) % 360 } : {},
  );
}

function wheel(event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if (placement.current) turnPreview(direction);
  else camera.zoom = Math.min(Math.max(camera.zoom * 1.15 ** -direction, 0.5), 8);
  refresh();
}

function key(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
  const size = canvas.grid?.size ?? 0;
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  const letter = event.key.toLowerCase();
  if (placement.current) {
    if (dx || dy) movePreview(({ x, y }) => ({ x: x + (dx * size) / 2, y: y + (dy * size) / 2 }));
    else if (letter === "r") turnPreview(event.shiftKey ? -1 : 1);
    else if (letter === "enter") placement.current.finish(true);
    else return;
  } else if (letter === "t") toggleTarget(hovered ?? tokenAt(event), event.shiftKey);
  else if (target !== document.body && !surface.contains(target)) return;
  else if (dx || dy) void moveControlled(dx * size, dy * size, "keyboard");
  else if (letter === " ") tokenAt(event)?.control({ releaseOthers: !event.shiftKey });
  else if (letter === "enter") void openSheet(tokenAt(event)?.actor);
  else return;
  event.preventDefault();
}

async function drop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const point = pointAt(event);
  const data = { ...TextEditor.getDragEventData(event), x: point.x, y: point.y } as Data;
  if (!Hooks.call("dropCanvasData", canvas, data, event)) return;
  const dropped = await fromUuid(asText(data.uuid));
  if (dropped instanceof Actor && game.user.isGM) await placeActor(dropped, point);
}

export function board(): HTMLElement {
  surface.ariaLabel = t("board.label");
  surface.addEventListener("wheel", wheel, { passive: false });
  document.body.addEventListener("keydown", key);
  onRefresh(paint);
  const listeners = {
    onpointerdown: press,
    onpointermove(event: PointerEvent): void {
      hovered = tokenAt(event);
      if (placement.current) movePreview(() => pointAt(event));
    },
    onpointerleave: () => (hovered = undefined),
    onclick(event: MouseEvent): void {
      if (placement.current) movePreview(() => pointAt(event));
      placement.current?.finish(true);
    },
    ondblclick: (event: MouseEvent) => openSheet(tokenAt(event)?.actor),
    oncontextmenu(event: MouseEvent): void {
      event.preventDefault();
      if (placement.current) placement.current.finish(false);
      else toggleTarget(tokenAt(event), event.shiftKey);
    },
    ondragover: (event: DragEvent) => event.preventDefault(),
    ondrop: drop,
  };
  return h("div.board-frame", listeners, surface);
}
