import type { LucideIcon } from "lucide-preact";
import { Button } from "./Button";

interface Props<T> {
  label: string;
  options: { value: T; label: string; icon?: LucideIcon }[];
  value: T;
  onChoose: (value: T) => unknown;
}

/** A row of buttons, of which one is pressed. */
export function Choice<T>({ label, options, value, onChoose }: Props<T>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.value}
          look="quiet"
          label={option.label}
          icon={option.icon}
          pressed={option.value === value}
          onClick={() => onChoose(option.value)}
        />
      ))}
    </div>
  );
}
