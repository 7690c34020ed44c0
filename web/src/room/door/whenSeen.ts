/** Resolves once the page has been on a screen, which a link preview or a prerender never is. */
export function whenSeen(): Promise<void> {
  const seen = () => document.visibilityState === "visible" && !("prerendering" in document && document.prerendering);
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const look = () => {
      if (!seen()) return;
      waiting.abort();
      resolve();
    };
    for (const change of ["visibilitychange", "prerenderingchange"]) document.addEventListener(change, look, waiting);
    look();
  });
}
