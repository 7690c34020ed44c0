import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { t } from "../i18n";
import { IconButton } from "./Button";
import { isComposing } from "./typing";
import { useCloseOnBack } from "./useCloseOnBack";

type Props = { title: string; onClose: () => void; children: ReactNode; className?: string };

/**
 * A ref that opens the dialog round its element for as long as that is mounted; closing hands the focus back.
 * Given to the title, it runs before the content's effects, which can therefore measure themselves.
 */
const opener = (how: "show" | "showModal") => (title: HTMLElement | null) => {
  const dialog = title?.closest("dialog");
  dialog?.[how]();
  return () => dialog?.close();
};
const [openModal, openSheet] = [opener("showModal"), opener("show")];

/** A question that must be answered first. Mount it to open it; Esc and Back call `onClose`. */
export function Dialog({ title, onClose, children, className = "" }: Props) {
  const titleId = useId();
  useCloseOnBack(onClose);
  return (
    <dialog
      aria-labelledby={titleId}
      onCancel={onClose}
      className={`m-auto w-[min(26rem,100vw-2rem)] rounded-3xl border border-line bg-panel p-6 text-ivory shadow-float backdrop:bg-night/70 motion-safe:animate-rise ${className}`}
    >
      <h2 ref={openModal} id={titleId} className="mb-2 font-black text-2xl">
        {title}
      </h2>
      {children}
    </dialog>
  );
}

/**
 * A panel over part of the page that leaves the rest usable. Mount it to open it; Esc and Back call `onClose`.
 * `className` gives it its place and size, and a `tool` stands beside its close button.
 */
export function Sheet({ title, tool, onClose, children, className }: Required<Props> & { tool?: ReactNode }) {
  const titleId = useId();
  useCloseOnBack(onClose);
  return (
    <dialog
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || isComposing(event)) return;
        // A dialog that was opened from the sheet closes by itself.
        if (event.target instanceof Element && event.target.closest("dialog") !== event.currentTarget) return;
        event.stopPropagation();
        onClose();
      }}
      className={`fixed z-50 flex max-h-dvh max-w-none flex-col overflow-hidden border border-line bg-panel pb-[env(safe-area-inset-bottom)] text-ivory shadow-float motion-safe:animate-rise ${className}`}
    >
      <div className="flex items-center justify-between pt-1.5 ps-5 pe-2">
        <h2 ref={openSheet} id={titleId} className="flex-1 font-black text-xl">
          {title}
        </h2>
        {/* It comes first, so that it has the focus when the sheet opens. */}
        <IconButton icon={X} label={t("site.close")} className="order-last" onClick={onClose} />
        {tool}
      </div>
      <div className="flex min-h-0 flex-1 flex-col">{children}</div>
    </dialog>
  );
}
