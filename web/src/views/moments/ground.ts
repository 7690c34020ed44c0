import { type Anchor, anchorElement } from "../../hud/focus";
import { type Box, band, inset } from "../layout/box";

/** Where things are on a table, in the pixels of the layer that lies over it. */
export type Ground = {
  area: Box;
  pile: Box;
  seats: (Box | undefined)[];
  /** The cloth inside a table's rim, where the page draws one. */
  felt: ReturnType<typeof clothOf> | null;
  /** The story and the buttons, which have the hand under them. */
  dock: Box | undefined;
  /** All that a sign must keep clear of. */
  taken: Box[];
};

const KEPT_CLEAR = ["seat", "stack", "color", "bar"].map((part) => `[data-part=${part}]`).join();

/** A style that fits inside the rim, and leans as the table does in 3D. */
function clothOf(felt: HTMLElement) {
  const { offsetLeft, offsetTop, clientWidth: width, clientHeight: height, clientLeft: rim } = felt;
  const { borderRadius, transform } = getComputedStyle(felt);
  return {
    left: offsetLeft + rim,
    top: offsetTop + rim,
    width,
    height,
    borderRadius: Number.parseFloat(borderRadius) - rim,
    transform,
    transformOrigin: `50% calc(100% + ${rim}px)`,
  };
}

/** Reads the page, so that any view which marks its parts gets moments, however it lays them out. */
export function surveyGround(layer: HTMLElement, seatCount: number): Ground | null {
  const origin = layer.getBoundingClientRect();
  const area = { left: 0, top: 0, width: origin.width, height: origin.height };
  function boxOf(element: Element): Box {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, width, height };
  }
  const found = (element: Element | null | undefined) => (element ? boxOf(element) : undefined);
  const anchored = (anchor: Anchor) => found(anchorElement(anchor));
  const part = (name: string) => document.querySelector<HTMLElement>(`[data-part=${name}]`);

  const [pile, deck, dock] = [anchored("pile"), anchored("deck"), found(part("dock"))];
  if (!pile || !deck) return null;
  const felt = part("felt");
  return {
    area,
    pile,
    seats: Array.from({ length: seatCount }, (_, seat) =>
      found(anchorElement(`seat-${seat}`)?.closest("[data-part=seat], [data-part=own-seat]")),
    ),
    felt: felt?.clientWidth ? clothOf(felt) : null,
    dock,
    taken: [
      // Discards lie askew.
      inset(pile, -pile.width * 0.1),
      deck,
      // The hand is under the dock, and may be about to grow.
      ...(dock ? [band(dock, dock.top, area.height)] : []),
      ...[...document.querySelectorAll(`${KEPT_CLEAR}, [data-part=seat] button`)].map(boxOf),
    ],
  };
}
