import { LoaderCircle } from "lucide-react";

export function Spinner() {
  return <LoaderCircle className="size-[1.15em] stroke-3 motion-safe:animate-spin" />;
}
