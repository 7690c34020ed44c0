import { Check, Lightbulb } from "lucide-react";
import { useTailGuard } from "../../hud/press";
import { Button } from "../../ui/Button";

type Props = { text: string; action: string; taken: boolean; onTake: () => void };

/** Advice that one press takes. It stays once taken, so that nothing moves and the focus is kept. */
export function Suggestion({ text, action, taken, onTake }: Props) {
  const guard = useTailGuard(() => taken || onTake());
  const Icon = taken ? Check : Lightbulb;
  return (
    <div className="flex items-center gap-2 text-muted text-sm leading-tight">
      <Icon className="text-brass" />
      <p className="flex-1">{text}</p>
      <Button className="px-3!" {...guard} aria-disabled={taken || guard["aria-disabled"]}>
        {action}
      </Button>
    </div>
  );
}
