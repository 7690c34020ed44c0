import { type Box, band, bottomOf, inset } from "../../views/layout/box";
import { CARD_RATIO, fanHeight, type HandSpot } from "../../views/layout/hand";
import { elevationFor, type Frame, type Holder, pilesIn, ringDepth } from "../../views/three/frame";

const GUTTER = 8;
/** However low the window, the hand has room for a row of cards this wide. */
const LEAST_HAND_CARD = 46;

/** The heights of what is laid over the table. `top` holds the score and the stack badge. */
export const CHROME = {
  short: { top: 42, message: 28, bar: 48, picker: 50 },
  medium: { top: 54, message: 54, bar: 62, picker: 80 },
  tall: { top: 94, message: 64, bar: 80, picker: 88 },
};

export type SoloFrame = Frame & {
  /** `short` is a phone on its side. Only `tall` has room for the stack badge under the score. */
  shape: keyof typeof CHROME;
  message: Box;
  /** Over the AI's cards, where the message goes when the hand has its room. */
  highMessage: Box;
  /** The hand while the colour picker is under it. It may take the message's room, never the piles'. */
  handOverPicker: Holder;
};

/** From the top: the score, the AI's cards, the piles, the message, the hand and the buttons. */
export function soloFrame(width: number, height: number): SoloFrame {
  const shape = height < 500 ? "short" : height < 720 ? "medium" : "tall";
  // A narrow message takes two lines.
  const chrome = { ...CHROME[shape], ...(shape === "short" && width < 560 && { message: 42 }) };
  const elevation = elevationFor(width, height);
  const screen = { left: 0, top: 0, width, height };
  const free = Math.max(130, height - chrome.top - chrome.message - chrome.bar);

  const aiShare = shape === "short" ? 0.43 : 0.5;
  const besideHand = (free - fanHeight(LEAST_HAND_CARD)) / (ringDepth(elevation) + aiShare * CARD_RATIO);
  const pileWidth = Math.min(free * 0.235, width * 0.2, 36 + width * 0.11, besideHand);
  const aiWidth = Math.min(free * 0.115, pileWidth * (height > width ? 0.62 : aiShare));
  const [aiHeight, ringHeight] = [aiWidth * CARD_RATIO, pileWidth * ringDepth(elevation)];
  const cardWidth = Math.max(60, pileWidth * (height > width ? 1.22 : 1.02));
  const handHeight = Math.min(free - aiHeight - ringHeight, Math.max(300, cardWidth * 2.4));
  const slack = free - aiHeight - ringHeight - handHeight;

  const centred = (most: number, side: number) => inset(screen, Math.max(side, (width - most) / 2), 0);
  const aiTop = chrome.top + slack * 0.15;
  const ringTop = chrome.top + aiHeight + slack * 0.75;
  const messageTop = ringTop + ringHeight + slack * 0.15;
  const bottom = height - chrome.bar;
  const handRow = centred(Math.max(900, cardWidth * 10.5), Math.max(GUTTER, width * 0.05 - 12));
  const hand = band(handRow, bottom - handHeight, bottom);
  return {
    width,
    height,
    shape,
    elevation,
    fans: [{ ...band(centred(aiWidth * 13, 2 * GUTTER), aiTop, aiTop + aiHeight), cardWidth: aiWidth }],
    piles: pilesIn(band(screen, ringTop, ringTop + ringHeight), elevation, pileWidth),
    message: band(inset(screen, GUTTER), messageTop, messageTop + chrome.message),
    highMessage: band(inset(screen, GUTTER), chrome.top, chrome.top + chrome.message),
    hand: { ...hand, cardWidth },
    handOverPicker: { ...band(hand, messageTop, bottomOf(hand) - chrome.picker), cardWidth },
  };
}

export function messageBox(frame: SoloFrame, [first]: readonly HandSpot[]): Box {
  const crowdedOut = first && first.reach.top - first.width * 0.15 < bottomOf(frame.message);
  return crowdedOut ? frame.highMessage : frame.message;
}
