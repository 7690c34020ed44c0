import type { Page } from "@playwright/test";
import type { Card, ServerMessage } from "../../src/protocol.gen";
import { createRoom, expect, joinRoom, SCREENS, test } from "../support/fixtures";
import { button, discard, hand, settle, tableUrl } from "./table.ts";

test.use({ serverOptions: { frozenClock: true } });

const spokenName = (card: Card) =>
  card
    .replace("draw2", "draw-two")
    .replace("draw4", "draw-four")
    .replaceAll("-", " ")
    .replace(/\b\w/g, (initial) => initial.toUpperCase());

/** Plays this page's seat over a socket of its own, drawing rather than going out, until the round is that old. */
function playUntil(page: Page, code: string, turns: number) {
  return page.evaluate(
    ([code, turns]) =>
      new Promise<{ cards: number; top: Card }>((done) => {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`);
        let answered = -1;
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data) as ServerMessage;
          const round = message.type === "state" && message.view.round;
          if (!round || round.step === answered) return;
          answered = round.step;
          if (round.turns >= turns) {
            socket.close();
            return done({ cards: round.hand.length, top: round.top });
          }
          const find = (type: string) => round.moves.find((move) => move.type === type);
          const move = (round.hand.length > 3 && find("play")) || find("draw") || find("pass");
          const color = move?.type === "play" && move.card.startsWith("wild") ? "red" : undefined;
          if (move) socket.send(JSON.stringify({ ...move, color, step: round.step }));
        };
      }),
    [code, turns] as const,
  );
}

test("after a burst of 300 turns the picture is current and the page no bigger", async ({
  page,
  context,
  newPlayer,
}) => {
  test.slow();
  await page.setViewportSize(SCREENS.phone);
  const [tab, mia] = [await context.newPage(), await newPlayer()];
  const code = await createRoom(page, { rules: "wild8", opponents: ["human"] });
  await joinRoom(mia, code, "Mia");
  await Promise.all([page.goto(tableUrl(code)), tab.goto("/rules"), mia.goto("/rules")]);
  await button(page, "Start game").click();

  const mostMoments = await page.evaluateHandle(() => {
    const most = { atOnce: 0 };
    new MutationObserver(() => {
      most.atOnce = Math.max(most.atOnce, document.querySelectorAll("[data-part=moment]").length);
    }).observe(document.body, { childList: true, subtree: true });
    return most;
  });

  const elementsAfter = async (turns: number) => {
    const [{ cards, top }] = await Promise.all([playUntil(tab, code, turns), playUntil(mia, code, turns)]);
    await expect(discard(page, spokenName(top))).toBeVisible();
    await expect(hand(page)).toHaveCount(cards);
    await expect(page.locator("[data-part=flight], [data-part=stamp], [data-part=moment]")).toHaveCount(0);
    await settle(page);
    // A card is a drawing of many paths; how many are held is the game's business, so count it as one.
    return page.locator("body *:not(svg *, [data-part=hand] li, [data-part=hand] li *)").count();
  };
  const early = await elementsAfter(100);
  expect(await elementsAfter(300)).toBeLessThan(early + 20);
  expect(early).toBeLessThan(300);
  expect(await mostMoments.evaluate(({ atOnce }) => atOnce)).toBeLessThanOrEqual(3);
});
