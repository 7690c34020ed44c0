import { useEffect, useState } from "react";

const arrived = new WeakMap<() => Promise<object>, object>();

/**
 * Code that is fetched when it is first `wanted`, by a `load` defined once. Unlike with React's `lazy`, a download
 * that fails does not take the page down with it.
 */
export function useLazy<Module extends object>(load: () => Promise<Module>, wanted = true) {
  const [loaded, setLoaded] = useState(arrived.get(load) as Module | undefined);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!wanted) return;
    load().then(
      (module) => {
        arrived.set(load, module);
        setLoaded(module);
      },
      () => setFailed(true),
    );
  }, [load, wanted]);
  return { loaded, failed };
}
