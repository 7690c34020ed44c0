import { createStore, type StoreApi } from "zustand/vanilla";

/** A store that outlives the page, and that every tab shares. Read it in React with `useStore`. */
export type Setting<T> = Pick<StoreApi<T>, "getState" | "getInitialState" | "subscribe"> & {
  set(value: T): void;
  /** Changes what is stored now, which a sleeping tab may not have heard of yet. */
  update(change: (value: T) => T): void;
};

/** How a value is kept as text; `null` is nothing stored. */
type Format<T> = { read(text: string | null): T; write(value: T): string | null };

export function remembered<T>(name: string, { read, write }: Format<T>): Setting<T> {
  const key = `wild8.${name}`;
  let text: string | null = null;
  /** Browsers refuse storage in some private modes; a setting then lasts as long as the page. */
  let kept = true;
  const { setState, ...store } = createStore(() => read(null));

  function adopt(next: string | null): void {
    if (next === text) return;
    text = next;
    setState(read(next), true);
  }

  function load(): void {
    try {
      if (kept) adopt(localStorage.getItem(key));
    } catch {
      kept = false;
    }
  }

  function set(value: T): void {
    const next = write(value);
    try {
      if (next === null) localStorage.removeItem(key);
      else localStorage.setItem(key, next);
    } catch {
      kept = false;
    }
    adopt(next);
  }

  load();
  for (const event of ["storage", "pageshow"]) globalThis.addEventListener?.(event, load);

  return {
    ...store,
    set,
    update(change) {
      load();
      set(change(store.getState()));
    },
  };
}

/** Text, or `null` when there is none. */
export const rememberedText = (name: string): Setting<string | null> =>
  remembered(name, { read: (text) => text || null, write: (value) => value || null });

/** A switch that is `usually` on or off, and stores `mark` while it is the other way. */
export const rememberedSwitch = (name: string, usually: boolean, mark: string): Setting<boolean> =>
  remembered(name, { read: (text) => (text === mark) !== usually, write: (on) => (on === usually ? null : mark) });
