import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const BASE =
  "inline-flex select-none items-center justify-center gap-2 rounded-full text-center font-extrabold leading-tight transition-[background-color,translate] duration-100 active:translate-y-px disabled:opacity-50 aria-disabled:opacity-60";

const VARIANTS = {
  primary: "bg-ivory text-ink shadow-[0_3px_0_#b9a878,0_8px_18px_rgb(0_0_0/0.3)] not-disabled:hover:bg-white",
  secondary: "border border-ivory/30 bg-ivory/10 text-ivory not-disabled:hover:bg-ivory/20",
  ghost: "text-ivory not-disabled:hover:bg-ivory/12",
  danger: "bg-danger text-ink not-disabled:hover:bg-[#ffc6bc]",
};

const SIZES = { md: "min-h-11 px-5 py-1", lg: "min-h-14 px-7 py-1 text-lg", icon: "relative size-11 shrink-0" };

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

/** A button's classes, for links that should look like one. */
export function buttonClass({ variant = "secondary", size = "md", className = "" }: Look = {}): string {
  return `${BASE} ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

export function Button({ variant, size, className, ...button }: Look & ComponentProps<"button">) {
  return <button type="button" className={buttonClass({ variant, size, className })} {...button} />;
}

type IconButtonProps = Look & ComponentProps<"button"> & { icon: LucideIcon; label: string };

/** A 44 px round button. Children, such as a `Badge`, sit on top of the icon. */
export function IconButton({ icon: Icon, label, variant = "ghost", children, ...button }: IconButtonProps) {
  return (
    <Button variant={variant} size="icon" aria-label={label} title={label} {...button}>
      <Icon className="size-6" />
      {children}
    </Button>
  );
}
