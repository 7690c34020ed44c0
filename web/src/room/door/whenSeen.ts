let seen = false;

/** Whether the page has been on a screen, which a link preview or a prerender never is. */
export function isSeen(): boolean {
  seen ||= document.visibilityState === "visible" && !("prerendering" in document && document.prerendering);
  return seen;
}

export function whenSeen(): Promise<void> {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const look = () => {
      if (!isSeen()) return;
      waiting.abort();
      resolve();
    };
    for (const change of ["visibilitychange", "prerenderingchange"]) document.addEventListener(change, look, waiting);
    look();
  });
}
