import type { Page } from "@playwright/test";

/** Every text on the page that cannot be read whole, and why. */
export const clipped = (page: Page): Promise<string[]> => page.evaluate(findClipped);

/** Runs in the page, so it holds all that it needs. */
function findClipped(): string[] {
  type Box = { left: number; right: number; top: number; bottom: number };
  type Line = { box: Box; owner: Element; text: string };

  const SLACK = 1;
  const WORDS = /[\p{L}\p{N}]/u;
  /** These are meant to lie over whatever is there. */
  const LAYERS = "dialog, [data-part=stamp], [data-part=news], [data-part=reconnecting], [data-part=tray]";

  const faults = new Set<string>();
  const style = (element: Element) => getComputedStyle(element);
  const ancestry = (element: Element | null): Element[] =>
    element ? [element, ...ancestry(element.parentElement)] : [];
  const floats = (element: Element) => /absolute|fixed/.test(style(element).position);
  const fitsAcross = (box: Box, frame: Box) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const fitsDown = (box: Box, frame: Box) => box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK;
  const meet = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const shows = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("[inert]") &&
    ancestry(element).every((each) => style(each).clipPath !== "inset(50%)");

  const isPainted = (element: Element) =>
    element.matches("button, a") ||
    style(element).backgroundColor !== "rgba(0, 0, 0, 0)" ||
    style(element).borderLeftWidth !== "0px";

  /** A font's own box is far taller than its letters, so a line is taken to be most of an em high. */
  function linesOf(node: Text, owner: Element): Line[] {
    const range = document.createRange();
    range.selectNodeContents(node);
    const half = Number.parseFloat(style(owner).fontSize) * 0.42;
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ left, right, y, height }) => ({ left, right, top: y + height / 2 - half, bottom: y + height / 2 + half }))
      .map((box) => ({ box, owner, text: node.data.trim() }));
  }

  /** Checks a line against everything round it, and gives the part that is in sight. */
  function confine({ box, owner, text }: Line): Line[] {
    const seen = { ...box };
    let [scrolls, boxed, mayShorten] = [false, false, false];
    for (const around of ancestry(owner).slice(0, -2)) {
      const { overflowX, overflowY, display, position, textOverflow, webkitLineClamp, scrollSnapType } = style(around);
      if (display === "contents" || display === "inline") continue;
      const frame = around.getBoundingClientRect();
      // Only a name, a list of names or an address may end in an ellipsis.
      mayShorten ||=
        !!owner.closest("[translate=no], [data-names]") && (textOverflow === "ellipsis" || webkitLineClamp !== "none");
      // A row that snaps is meant to be swiped.
      mayShorten ||= scrollSnapType !== "none";
      scrolls ||= overflowY === "auto" || overflowY === "scroll";
      const fits = fitsAcross(seen, frame) && (scrolls || fitsDown(seen, frame));
      if (overflowX !== "visible" || overflowY !== "visible") {
        if (!fits && !mayShorten) faults.add(`"${text}" is cut short`);
        [seen.left, seen.right] = [Math.max(seen.left, frame.left), Math.min(seen.right, frame.right)];
        [seen.top, seen.bottom] = [Math.max(seen.top, frame.top), Math.min(seen.bottom, frame.bottom)];
        if (seen.right <= seen.left || seen.bottom <= seen.top) return [];
      } else if (!boxed && !fits && isPainted(around)) faults.add(`"${text}" spills out of its box`);
      boxed ||= floats(around);
      if (position === "fixed") break;
    }
    const { clientWidth, scrollHeight } = document.documentElement;
    const page = { left: 0, right: clientWidth, top: -scrollY, bottom: scrollHeight - scrollY };
    if (!fitsAcross(seen, page) || !fitsDown(seen, page)) faults.add(`"${text}" is off the screen`);
    return [{ box: seen, owner, text }];
  }

  function checkField(field: HTMLInputElement | HTMLSelectElement): void {
    const text = "placeholder" in field ? !field.value && field.placeholder : field.selectedOptions[0]?.text;
    const pen = document.createElement("canvas").getContext("2d");
    if (!text || !pen) return;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(
      field,
      "placeholder" in field ? "::placeholder" : null,
    );
    const { paddingLeft, paddingRight } = style(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(text).width > room + SLACK) faults.add(`"${text}" is cut short in its field`);
  }

  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const elements = [...root.querySelectorAll(":not(svg *)")].filter(shows);
  const lines = elements
    .flatMap((owner) =>
      [...owner.childNodes].flatMap((node) =>
        node instanceof Text && WORDS.test(node.data) ? linesOf(node, owner) : [],
      ),
    )
    .flatMap(confine);
  const obstacles = elements.filter((each) => each.matches("button, input, select, .lucide") && !floats(each));

  for (const [index, { box, owner, text }] of lines.entries()) {
    const beside = (other: Element) => other !== owner && other.closest(LAYERS) === owner.closest(LAYERS);
    for (const other of lines.slice(index + 1)) {
      if (meet(box, other.box) && beside(other.owner)) faults.add(`"${text}" overlaps "${other.text}"`);
    }
    const { left, right, top, bottom } = box;
    for (const other of obstacles) {
      const frame = other.getBoundingClientRect();
      if (!meet(box, frame) || other.contains(owner) || (!beside(other) && other !== owner)) continue;
      // A badge rides on its button's icon.
      if (floats(owner) && owner.parentElement?.contains(other)) continue;
      // It may have scrolled out of sight.
      const x = (Math.max(left, frame.left) + Math.min(right, frame.right)) / 2;
      const y = (Math.max(top, frame.top) + Math.min(bottom, frame.bottom)) / 2;
      if (document.elementsFromPoint(x, y).includes(other)) faults.add(`"${text}" overlaps a ${other.localName}`);
    }
  }
  for (const field of elements)
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) checkField(field);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("The page scrolls sideways");
  return [...faults];
}
