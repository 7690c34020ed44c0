import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { type Browser, WINDOW } from "./browser";

/** The driver and its browser get a process group of their own, which ends when our pipe closes, even in a crash. */
const RUN_UNTIL_INPUT_ENDS = '"$0" --host=127.0.0.1 --port="$1" & read -r _; kill -- "-$$"';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

function startDriver(port: number) {
  const home = mkdtempSync(join(tmpdir(), "wild8-webkit-"));
  const program = process.env.WILD8_WEBKIT_DRIVER || "WebKitWebDriver";
  const driver = spawn("bash", ["-c", RUN_UNTIL_INPUT_ENDS, program, String(port)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    // WebKit asks nothing of any host by itself, so with no proxy it reaches only the pages that it is given.
    env: { ...process.env, GIO_USE_PROXY_RESOLVER: "dummy", XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
  });
  const exited = once(driver, "exit");
  return async function stop(): Promise<void> {
    driver.stdin.end();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
}

export async function launchWebKit(): Promise<Browser> {
  const port = await freePort();
  const stopDriver = startDriver(port);

  async function call<Value>(path: string, body?: object): Promise<Value> {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await expect(() => call("/status"), "WebKitWebDriver starts").toPass({ timeout: 30_000 });
  const session = `/session/${(await call<{ sessionId: string }>("/session", { capabilities: {} })).sessionId}`;
  await call(`${session}/window/rect`, WINDOW);
  const act = (type: string, actions: object[]) =>
    call<void>(`${session}/actions`, { actions: [{ type, id: type, actions }] });

  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (value) =>
      act("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    screenshot: async () => Buffer.from(await call<string>(`${session}/screenshot`), "base64"),
    close: stopDriver,
  };
}
