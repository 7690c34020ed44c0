import { useEffect, useState } from "react";

const WIDE_ENOUGH = "(min-width: 1100px)";
const ROOM_FOR_RAIL = `${WIDE_ENOUGH} and (min-height: 560px)`;

/**
 * Whether chat stands beside the table, or opens as a sheet. The answer holds still while the chat has the focus:
 * a tablet's keyboard shrinks the page, and the box must not be taken from under the typing.
 */
export function useRoomForRail(): boolean {
  const [roomy, setRoomy] = useState(() => matchMedia(ROOM_FOR_RAIL).matches);
  useEffect(() => {
    const listening = new AbortController();
    const inChat = (element: unknown) => element instanceof Element && element.closest("[data-chat]") !== null;
    const onResize = () => inChat(document.activeElement) || setRoomy(matchMedia(ROOM_FOR_RAIL).matches);
    // The height comes back with a resize of its own, but a tablet that was turned meanwhile stays narrow.
    const onBlur = ({ relatedTarget }: FocusEvent) =>
      inChat(relatedTarget) || matchMedia(WIDE_ENOUGH).matches || setRoomy(false);
    window.addEventListener("resize", onResize, listening);
    document.addEventListener("focusout", onBlur, listening);
    return () => listening.abort();
  }, []);
  return roomy;
}
