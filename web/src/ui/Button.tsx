import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

interface Look {
  variant?: "primary" | "danger" | "quiet";
  small?: boolean;
  icon?: LucideIcon;
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

/** One that has only an icon needs an `aria-label`, which is also its tooltip. */
export function Button(props: ButtonProps): ReactNode {
  const { variant, small, icon: Icon, busy, className, disabled, children, ...rest } = props;
  return (
    <button
      type="button"
      className={classes("button", variant, small && "small", className)}
      disabled={disabled || busy}
      aria-busy={busy}
      title={rest["aria-label"]}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A small, quiet button with only an icon. */
export function IconButton(props: { icon: LucideIcon; label: string; onClick(): void }): ReactNode {
  const { label, ...rest } = props;
  return <Button variant="quiet" small aria-label={label} {...rest} />;
}

export function LinkButton(props: ComponentProps<typeof Link> & Look): ReactNode {
  const { variant, small, icon: Icon, className, children, ...rest } = props;
  return (
    <Link
      className={classes("button", variant, small && "small", className)}
      title={rest["aria-label"]}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}
