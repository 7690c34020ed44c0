import { useId, useState } from "react";
import { AnimalChoice } from "../faces/AnimalChoice";
import { madeUpName } from "../faces/animals";
import { Face } from "../faces/Face";
import type { Game } from "../game/game";
import { type Message, shownName, t } from "../i18n";
import type { Animal, RoomView } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Spinner } from "../ui/Spinner";
import { isComposing } from "../ui/typing";
import { GuardedButton } from "./GuardedButton";
import { changeAnimal, rename, takenAnimals } from "./rename";
import { useSession } from "./useSession";

type Props = { game: Game; view: RoomView; name: string; animal: Animal; onClose: () => void };

/** The viewer's name and animal. Nothing is sent until Save, so looking through the animals moves no bot. */
export function RenameDialog({ game, view, name, animal, onClose }: Props) {
  const id = useId();
  const session = useSession();
  const [draft, setDraft] = useState<string | null>(null);
  const [picked, setPicked] = useState<Animal | null>(null);
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<Message | null>(null);
  const shown = picked ?? animal;
  const untyped = session && name === madeUpName(session, animal) ? madeUpName(session, shown) : name;
  const aboutAnimal = refusal?.id === "reason.animal_taken";

  async function save() {
    setSaving(true);
    const typed = draft?.trim() ?? untyped;
    let reason = picked ? await changeAnimal(game, picked) : null;
    if (!reason && typed !== untyped && typed !== shownName(untyped)) reason = await rename(game, typed);
    setSaving(false);
    setRefusal(reason);
    if (!reason) onClose();
  }

  return (
    <Dialog title={t("faces.you")} onClose={onClose} className="short:w-160 short:py-4 md:w-168">
      <div className="flex items-center gap-3">
        <Face key={shown} animal={shown} className="short:size-12 size-16 motion-safe:animate-pop sm:size-20" />
        <input
          className="field w-full font-extrabold"
          dir="auto"
          value={draft ?? shownName(untyped)}
          autoComplete="nickname"
          enterKeyHint="done"
          spellCheck={false}
          aria-label={t("waiting.yourName")}
          aria-invalid={refusal !== null && !aboutAnimal}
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
      </div>
      <p id={id} role="alert" className="min-h-6 py-1 font-extrabold text-danger text-sm leading-tight">
        {refusal && t(refusal)}
      </p>
      <AnimalChoice
        value={shown}
        taken={takenAnimals(view)}
        onChange={(next) => {
          setPicked(next);
          setRefusal(null);
        }}
        onEnter={save}
      />
      <div className="mt-4 grid grid-cols-2 gap-3">
        <Button onClick={onClose}>{t("site.cancel")}</Button>
        <GuardedButton variant="primary" onPress={save}>
          {saving && <Spinner />}
          {t("table.save")}
        </GuardedButton>
      </div>
    </Dialog>
  );
}
