import { type ComponentProps, useEffect, useState } from "react";
import { t } from "../../i18n";
import { Spinner } from "../../ui/Spinner";

type Editor = typeof import("./SetupEditor");

let editor: Editor | undefined;

async function loadEditor(): Promise<Editor> {
  editor ??= await import("./SetupEditor");
  return editor;
}

/** The editor, fetched when it is first needed. Pause and the rest of the sheet never wait for it. */
export function LazySetupEditor(props: ComponentProps<Editor["SetupEditor"]>) {
  const [loaded, setLoaded] = useState(editor);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    loadEditor().then(setLoaded, () => setFailed(true));
  }, []);
  if (loaded) return <loaded.SetupEditor {...props} />;
  return (
    <p role="status" className="flex min-h-48 items-center justify-center gap-2 text-muted">
      {!failed && <Spinner />}
      {t(failed ? "rules.notLoaded" : "rules.loading")}
    </p>
  );
}
