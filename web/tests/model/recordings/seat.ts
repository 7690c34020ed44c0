import { writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Frame } from "../../../src/net/source";
import type { Command, History, LegalMove } from "../../../src/protocol.gen";

/** A seat's socket, held by a page that is not at the table. */
export async function openSeat(page: Page, code: string) {
  await page.goto("/rules");
  const line = await page.evaluateHandle((code) => {
    const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`);
    const frames: Frame[] = [];
    socket.addEventListener(
      "message",
      ({ data }) => JSON.parse(data).type === "state" && frames.push(JSON.parse(data)),
    );
    return { socket, frames };
  }, code);
  await page.waitForFunction(({ frames }) => frames.length > 0, line);
  const frames = () => line.evaluate(({ frames }) => frames);
  const latest = async () => (await frames()).at(-1) as Frame;
  const send = async (command: Command | (LegalMove & { color?: string })) => {
    const step = (await latest()).view.round?.step;
    const answer = await line.evaluate(
      ({ socket }, text) =>
        new Promise((done) => {
          socket.addEventListener("message", ({ data }) => JSON.parse(data).id && done(JSON.parse(data)));
          socket.send(text);
        }),
      JSON.stringify({ ...command, step, id: "1" }),
    );
    expect(answer).toMatchObject({ type: "ok" });
  };
  const history = async () => (await (await page.request.get(`/api/rooms/${code}/history`)).json()) as History;
  return { frames, latest, send, history, close: () => line.evaluate(({ socket }) => socket.close()) };
}

export function save(name: string, lines: object[]): void {
  writeFileSync(new URL(`${name}.jsonl`, import.meta.url), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}
