import { useId, useState } from "react";
import type { Game } from "../game/game";
import { type Message, t } from "../i18n";
import type { RoomView } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Spinner } from "../ui/Spinner";
import { isComposing } from "../ui/typing";
import { GuardedButton } from "./GuardedButton";
import { rename } from "./rename";

export function RenameDialog({ game, view, onClose }: { game: Game; view: RoomView; onClose: () => void }) {
  const id = useId();
  const name = view.seats[view.you ?? -1]?.name ?? "";
  const [draft, setDraft] = useState(name);
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<Message | null>(null);

  async function save() {
    setSaving(true);
    const reason = draft.trim() === name ? null : await rename(game, draft.trim());
    setSaving(false);
    setRefusal(reason);
    if (!reason) onClose();
  }

  return (
    <Dialog title={t("hud.rename")} onClose={onClose}>
      <input
        className="field w-full font-extrabold"
        dir="auto"
        value={draft}
        autoComplete="nickname"
        enterKeyHint="done"
        spellCheck={false}
        aria-label={t("waiting.yourName")}
        aria-invalid={refusal !== null}
        aria-describedby={id}
        onChange={({ target }) => {
          setDraft(target.value);
          setRefusal(null);
        }}
        onFocus={({ target }) => target.select()}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || isComposing(event)) return;
          // The focus goes back to the button that opened this, which the same Enter must not press.
          event.preventDefault();
          void save();
        }}
      />
      <p id={id} role="alert" className="min-h-6 py-1 font-extrabold text-danger text-sm leading-tight">
        {refusal && t(refusal)}
      </p>
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={onClose}>{t("site.cancel")}</Button>
        <GuardedButton variant="primary" onPress={save}>
          {saving && <Spinner />}
          {t("table.save")}
        </GuardedButton>
      </div>
    </Dialog>
  );
}
