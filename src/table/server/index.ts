import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { asText, getProperty, messageOf } from "../common/objects.ts";
import { MAX_MESSAGE_BYTES } from "../common/protocol.ts";
import { TableError } from "./errors.ts";
import { respond, siteFiles } from "./files.ts";
import { Hub } from "./hub.ts";
import { openModule } from "./modules.ts";
import type { Start } from "./new-world.ts";
import { openRelease } from "./release.ts";
import { Store } from "./store.ts";

export { type Start, TableError };

export interface TableOptions {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  systemZip: string;
  clientDir: string;
  /** The language of start-up errors, and the one that the join page offers first. */
  language?: string;
  start?: Start;
  /** The folders of modules to load. */
  modules?: string[];
}

export interface Table {
  url: string;
  close(): Promise<void>;
}

export async function startTable(options: TableOptions): Promise<Table> {
  const { port, dataDir, systemZip, clientDir, language, start = {}, modules = [] } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw new TableError("badPort", language, { port });
  const release = await openRelease(systemZip, language);
  const site = await siteFiles(clientDir, release, language);
  const addOns = await Promise.all(modules.map((folder) => openModule(folder, language)));
  for (const [name, bytes] of addOns.flatMap(({ files }) => [...files])) site.set(name, bytes);
  // The port comes before the data folder, so that a refused start creates nothing.
  const server = await listen(port, language);
  const store = await Store.open(dataDir, release, language, start).catch((error: unknown) => {
    server.close().closeAllConnections();
    throw error;
  });
  const actualPort = (server.address() as AddressInfo).port;
  const hub = new Hub(
    store,
    release,
    addOns.flatMap(({ scripts }) => scripts),
  );
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  server.removeAllListeners("request").on("request", (request: IncomingMessage, response: ServerResponse) => {
    const name = addressOf(request)?.name ?? "";
    const file = name === "/" || name === "/game" ? "/index.html" : name;
    if (!isLocal(request, actualPort)) respond(response, 403);
    else if (request.method !== "GET" && request.method !== "HEAD") respond(response, 405);
    else if (name !== "/join.json") respond(response, site.has(file) ? 200 : 404, file, site.get(file));
    else respond(response, 200, name, JSON.stringify({ title: release.manifest.title, language, users: hub.users() }));
  });

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    const address = addressOf(request);
    const user = hub.users().find((candidate) => candidate._id === address?.query.get("user"));
    if (!isLocal(request, actualPort) || !request.headers.origin || address?.name !== "/socket" || !user) {
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, socket, head, (client) =>
      hub.join(client, asText(user._id), address.query.get("lang") ?? "en"),
    );
  });

  return {
    url: `http://127.0.0.1:${actualPort}`,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      await closed;
      await hub.idle();
      await store.close();
    },
  };
}

async function listen(port: number, language: string | undefined): Promise<Server> {
  const server = createServer((_request, response) => respond(response, 503));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const cause = getProperty(error, "code") === "EADDRINUSE" ? "portInUse" : "portRefused";
    throw new TableError(cause, language, { port, reason: messageOf(error) });
  }
  return server;
}

/** Refuses pages of other sites, and other names that resolve to this machine. */
function isLocal({ headers: { host, origin } }: IncomingMessage, port: number): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${port}`).host);
  const asked = host?.toLowerCase() ?? "";
  return hosts.includes(asked) && (origin === undefined || origin === `http://${asked}`);
}

function addressOf(request: IncomingMessage): { name: string; query: URLSearchParams } | undefined {
  try {
    const url = new URL(request.url ?? "", "http://127.0.0.1");
    return { name: decodeURIComponent(url.pathname), query: url.searchParams };
  } catch {
    return undefined;
  }
}
