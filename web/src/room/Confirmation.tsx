import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { GuardedButton } from "./GuardedButton";

type Props = { question: string; outcome: string; no: string; yes: string; onYes: () => void; onClose: () => void };

/** Asks before something that cannot be undone. */
export function Confirmation({ question, outcome, no, yes, onYes, onClose }: Props) {
  return (
    <Dialog title={question} onClose={onClose} className="wrap-anywhere">
      <p className="text-muted">{outcome}</p>
      <div className="mt-6 grid grid-cols-2 gap-3 *:px-3">
        <Button onClick={onClose}>{no}</Button>
        <GuardedButton
          variant="danger"
          onPress={() => {
            onYes();
            onClose();
          }}
        >
          {yes}
        </GuardedButton>
      </div>
    </Dialog>
  );
}
