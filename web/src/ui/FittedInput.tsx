import { type ComponentProps, useEffect, useImperativeHandle, useRef } from "react";

/** The share of its usual size at which the placeholder fits. */
function placeholderShare(input: HTMLInputElement, text: string): number {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return 1;
  const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(input);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const room = input.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  return Math.min(1, (room - 2) / pen.measureText(text).width);
}

/** A `field` whose placeholder, which cannot wrap, shrinks to fit. */
export function FittedInput({ ref, placeholder, ...props }: ComponentProps<"input">) {
  const own = useRef<HTMLInputElement>(null);
  useImperativeHandle(ref, () => own.current as HTMLInputElement, []);
  useEffect(() => {
    const input = own.current;
    if (!input || !placeholder) return;
    const fit = () => input.style.setProperty("--placeholder", `${placeholderShare(input, placeholder)}em`);
    const observer = new ResizeObserver(fit);
    observer.observe(input);
    document.fonts.addEventListener("loadingdone", fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [placeholder]);
  return <input ref={own} placeholder={placeholder} {...props} />;
}
