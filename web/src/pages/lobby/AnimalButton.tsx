import { useState } from "react";
import { AnimalChoice } from "../../faces/AnimalChoice";
import { Face } from "../../faces/Face";
import { FaceButton } from "../../hud/RenameButton";
import { shownName, t } from "../../i18n";
import type { Animal } from "../../protocol.gen";
import { GuardedButton } from "../../room/GuardedButton";
import { playerAnimal } from "../../settings";
import { Dialog } from "../../ui/Dialog";

/** The player's face, which opens the picker. `name` is what they will be called. */
export function AnimalButton({ animal, name }: { animal: Animal | undefined; name: string | undefined }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <div className="relative size-11 flex-none rounded-full bg-ivory/15 text-[0.8rem]">
      {animal && (
        <>
          <Face animal={animal} />
          <FaceButton
            label={t("faces.change", { animal: t(`faces.animal.${animal}`) })}
            onPress={() => setOpen(true)}
          />
        </>
      )}
      {open && animal && (
        <Dialog title={t("faces.you")} onClose={close} className="short:w-160 short:py-4 md:w-168 text-base">
          <p className="mb-4 flex items-center gap-3 font-extrabold text-xl">
            <Face key={animal} animal={animal} className="short:size-12 size-20 motion-safe:animate-pop" />
            <bdi translate="no" className="wrap-anywhere">
              {name && shownName(name)}
            </bdi>
          </p>
          <AnimalChoice value={animal} onChange={playerAnimal.set} onEnter={close} />
          <GuardedButton variant="primary" className="mt-4 w-full" onPress={close}>
            {t("faces.done")}
          </GuardedButton>
        </Dialog>
      )}
    </div>
  );
}
