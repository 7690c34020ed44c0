import { Check, Languages } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { createPortal } from "react-dom";
import { t, useLanguage } from "../i18n";
import { OFFERED } from "../i18n/download";
import type { Language } from "../i18n/languages";
import { chooseLanguage } from "../i18n/load";
import { Button, IconButton } from "./Button";
import { Dialog } from "./Dialog";
import { Spinner } from "./Spinner";

/** Starts on the current language, once the dialog is open. */
const takeFocus = (button: HTMLElement | null) => button?.focus();

function LanguageDialog({ onClose }: { onClose: () => void }) {
  const current = useLanguage();
  const [awaited, setAwaited] = useState<Language | null>(null);
  const [failed, setFailed] = useState(false);

  async function choose(language: Language) {
    setAwaited(language);
    setFailed(false);
    if (await chooseLanguage(language)) return onClose();
    setAwaited(null);
    setFailed(true);
  }

  return (
    <Dialog title={t("site.language")} onClose={onClose} className="short:w-160 short:py-4">
      <div className="mt-3 grid grid-cols-2 short:grid-cols-4 gap-2">
        {OFFERED.map((language) => (
          <Button
            key={language.tag}
            ref={language === current ? takeFocus : undefined}
            variant={language === current ? "primary" : "secondary"}
            className="gap-1! px-2!"
            lang={language.lang ?? language.tag}
            translate="no"
            aria-current={language === current}
            // The second half of a double tap on the opener may land here.
            onClick={({ detail }) => detail < 2 && choose(language)}
          >
            {language === awaited ? <Spinner /> : language === current && <Check />}
            {language.name}
          </Button>
        ))}
      </div>
      <p role="alert" className="pt-3 font-extrabold text-danger text-sm leading-tight empty:p-0">
        {failed && t("site.languageFailed")}
      </p>
      <Button variant="ghost" className="mt-3 w-full" onClick={onClose}>
        {t("site.close")}
      </Button>
    </Dialog>
  );
}

/** Opens the list of languages. It is a picture, since whoever needs it may not be able to read the page. */
export function LanguageButton(look: Pick<ComponentProps<typeof IconButton>, "variant" | "className">) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={Languages}
        label={t("site.language")}
        aria-haspopup="dialog"
        {...look}
        onClick={() => setOpen(true)}
      />
      {/* Outside the bar that holds the button, whose styles and layout are not for a dialog. */}
      {open && createPortal(<LanguageDialog onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
