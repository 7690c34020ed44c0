import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Card, ChatMode, Color, Direction } from "../../src/protocol.gen";

const WEB = resolve(import.meta.dirname, "../..");
const program = (setting: string | undefined, name: string) => setting || resolve(WEB, "../target/debug", name);

export const CLIENT_DIR = resolve(WEB, process.env.WILD8_CLIENT_OUT || "dist");

export type ServerOptions = {
  /** Run the shipped binary with its embedded client. It cannot be rigged; only `botDelayMs` applies. */
  shipped?: boolean;
  seed?: number;
  /** 0 unless set. */
  botDelayMs?: number;
  frozenClock?: boolean;
  rateLimits?: boolean;
  noLobbyChat?: boolean;
  chat?: ChatMode;
};

/** A position to deal. A hand is a list of cards, or a number of seeded filler cards. */
export type Deal = {
  /** Whose deck the cards come from. The standard one unless set. */
  rules?: "mayhem";
  hands: (Card[] | number)[];
  top: Card;
  color?: Color;
  deck?: Card[];
  turn?: number;
  direction?: Direction;
  stack?: number;
  rest?: "deck" | "discard";
  opening?: boolean;
};

function commandLine(options: ServerOptions, folder: string): [string, string[]] {
  const pace = ["--bot-delay-ms", String(options.botDelayMs ?? 0)];
  if (options.shipped) {
    const database = join(folder, "wild8.db");
    return [program(process.env.WILD8_BIN, "wild8"), [...pace, "--listen", "127.0.0.1:0", "--database", database]];
  }
  const switches = [
    options.frozenClock && "--frozen-clock",
    options.rateLimits && "--rate-limits",
    options.chat && `--chat=${options.chat}`,
    options.noLobbyChat && "--no-lobby-chat",
  ].filter((flag) => typeof flag === "string");
  const seed = ["--seed", String(options.seed ?? 1)];
  return [program(process.env.WILD8_HARNESS, "wild8-harness"), [...pace, ...seed, "--client", CLIENT_DIR, ...switches]];
}

function addressOf(child: ChildProcess): Promise<string> {
  return new Promise((found, failed) => {
    let output = "";
    let errors = "";
    child.stdout?.on("data", (chunk) => {
      output += chunk;
      const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output)?.[1];
      if (address) found(address);
    });
    child.stderr?.on("data", (chunk) => {
      errors += chunk;
    });
    child.on("error", (error) => failed(new Error(`${error.message}. Run \`cargo build --workspace\` first.`)));
    child.on("close", (code) => failed(new Error(`The server exited with ${code}: ${errors}`)));
  });
}

/** A real server on a free loopback port, with a database of its own. */
export async function startServer(options: ServerOptions) {
  const folder = mkdtempSync(join(tmpdir(), "wild8-test-"));
  const child = spawn(...commandLine(options, folder));
  const url = await addressOf(child);

  async function rig(path: string, body: object): Promise<void> {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${url}/harness/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`The harness refused ${path}: ${await response.text()}`);
  }

  return {
    url,
    /** The next round dealt in any room starts from this position. */
    nextDeal: (deal: Deal) => rig("next-deal", deal),
    /** Jumps the server's clock. */
    advance: (ms: number) => rig("advance", { ms }),
    async stop(): Promise<void> {
      if (child.exitCode === null && child.signalCode === null) {
        const exited = once(child, "exit");
        // The harness clears up its own database when its input ends.
        if (options.shipped) child.kill();
        else child.stdin.end();
        await exited;
      }
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
