import type { ComponentProps } from "react";
import { t } from "../../i18n";
import { Spinner } from "../../ui/Spinner";
import { useLazy } from "../../ui/useLazy";
import type { SetupEditor } from "./SetupEditor";

const loadEditor = () => import("./SetupEditor");

/** The editor, fetched when it is first needed. Pause and the rest of the sheet never wait for it. */
export function LazySetupEditor(props: ComponentProps<typeof SetupEditor>) {
  const { loaded, failed } = useLazy(loadEditor);
  if (loaded) return <loaded.SetupEditor {...props} />;
  return (
    <p role="status" className="flex min-h-48 items-center justify-center gap-2 text-muted">
      {!failed && <Spinner />}
      {t(failed ? "play.guide.notLoaded" : "play.guide.loading")}
    </p>
  );
}
