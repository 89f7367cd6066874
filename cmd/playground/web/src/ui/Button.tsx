import type { LucideIcon } from "lucide-preact";
import { attempt } from "../state/notices";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** "never" leaves only the icon in view, and "wide" does so where room is short. */
  showLabel?: "always" | "wide" | "never";
  look?: "plain" | "quiet" | "primary" | "go" | "danger";
  /** The tooltip, where the label does not say it all. */
  title?: string;
  /** A button that cannot be used keeps the keyboard's focus, which a disabled one would drop. */
  disabled?: boolean;
  pressed?: boolean;
  submits?: boolean;
  onClick?: () => unknown;
}

export function Button({
  label,
  icon: Icon,
  showLabel = "always",
  look = "plain",
  title,
  disabled,
  pressed,
  submits,
  onClick,
}: Props) {
  return (
    <button
      type={submits ? "submit" : "button"}
      class={`button ${look} label-${showLabel}`}
      title={title ?? (showLabel === "always" ? undefined : label)}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={(event) => (disabled ? event.preventDefault() : attempt(Promise.resolve(onClick?.())))}
    >
      {Icon && <Icon aria-hidden="true" />}
      <span>{label}</span>
    </button>
  );
}
