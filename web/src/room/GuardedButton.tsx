import type { ComponentProps } from "react";
import { useTailGuard } from "../hud/press";
import { Button } from "../ui/Button";

type Props = Omit<ComponentProps<typeof Button>, "onClick" | "ref"> & { onPress: () => void };

/** A button that another press brought onto the screen, and that the second half of a double tap must not press. */
export function GuardedButton({ onPress, ...button }: Props) {
  return <Button {...useTailGuard(onPress)} {...button} />;
}
