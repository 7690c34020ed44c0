import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

type Way = "up" | "down";

/** One TCP connection through the relay. */
type Link = { ends: Socket[]; isSocket: boolean; dead: Set<Way> };

/**
 * A loopback TCP relay in front of a test's server, so that a real browser meets a real slow or dead link.
 * Only WebSockets are held or killed; the delay applies to everything.
 */
export async function startRelay(serverUrl: string) {
  const links = new Set<Link>();
  let delayMs = 0;
  let handshakeMs = 0;
  let held: (() => void)[] | null = null;
  let socketsOpened = 0;

  function pump(link: Link, from: Socket, to: Socket, way: Way): void {
    const connectedAt = performance.now() + handshakeMs;
    let inOrder = Promise.resolve();
    const pass = (deliver: () => void) => {
      const wait = Math.max(0, connectedAt - performance.now()) + delayMs;
      const due = new Promise((arrived) => setTimeout(arrived, wait));
      inOrder = inOrder.then(async () => {
        await due;
        if (link.dead.has(way)) return;
        if (held && link.isSocket) held.push(deliver);
        else deliver();
      });
    };
    from.on("data", (chunk) => {
      if (!link.isSocket && way === "up" && /^upgrade: websocket/im.test(chunk.toString("latin1"))) {
        link.isSocket = true;
        socketsOpened += 1;
      }
      pass(() => to.write(chunk));
    });
    from.on("close", () => pass(() => to.end()));
    from.on("error", () => from.destroy());
  }

  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: "127.0.0.1", port: Number(new URL(serverUrl).port), noDelay: true });
    const link: Link = { ends: [browser, server], isSocket: false, dead: new Set() };
    links.add(link);
    pump(link, browser, server, "up");
    pump(link, server, browser, "down");
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  function kill(...ways: Way[]): void {
    for (const link of links) for (const way of link.isSocket ? ways : []) link.dead.add(way);
  }

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    socketsOpened: () => socketsOpened,
    /** Each way. */
    delay(ms: number): void {
      delayMs = ms;
    },
    /** Each new connection waits this long before it carries anything, as for TCP's handshake. */
    delayConnecting(ms: number): void {
      handshakeMs = ms;
    },
    /** Delays the sockets, both ways, until `release`. */
    hold(): void {
      held = [];
    },
    release(): void {
      const queue = held ?? [];
      held = null;
      for (const deliver of queue) deliver();
    },
    /** The sockets that are open now stay open and carry nothing. New ones work. */
    goDead: () => kill("up", "down"),
    /** As `goDead`, but commands still reach the server. */
    loseAnswers: () => kill("down"),
    async stop(): Promise<void> {
      for (const { ends } of links) for (const end of ends) end.destroy();
      await once(relay.close(), "close");
    },
  };
}

export type Relay = Awaited<ReturnType<typeof startRelay>>;
