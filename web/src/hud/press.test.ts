import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a press that is kept up counts in the end, whatever has come under the finger", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
  const { isTail } = await import("./press");
  const ignored = ["Draw", "Keep", "Keep", "Keep"].map((target) => {
    vi.advanceTimersByTime(600);
    document.dispatchEvent(Object.assign(new Event("click"), { detail: 1, clientX: 5, clientY: 5 }));
    return isTail(target);
  });
  expect(ignored).toEqual([false, true, true, false]);
});
