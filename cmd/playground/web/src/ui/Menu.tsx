import { useSignal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt } from "../state/notices";

interface Props {
  label: string;
  icon: LucideIcon;
  showLabel?: "wide" | "never";
  children: ComponentChildren;
}

/** A button that drops a panel of other buttons. Tab and the arrows go through them, and Escape closes it. */
export function Menu({ label, icon: Icon, showLabel = "never", children }: Props) {
  const isOpen = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];

  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => {
      if (!root.current?.contains(target as Node)) isOpen.value = false;
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function close(): void {
    isOpen.value = false;
    buttons()[0]?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    if (!direction) return;
    event.preventDefault();
    isOpen.value = true;
    const all = buttons();
    all.at((all.indexOf(event.target as HTMLButtonElement) + direction) % all.length)?.focus();
  }

  return (
    <div class="menu" ref={root} onKeyDown={onKeyDown}>
      <button
        type="button"
        class={`button quiet label-${showLabel}`}
        title={label}
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <Icon aria-hidden="true" />
        <span>{label}</span>
      </button>
      {isOpen.value && (
        <div class="menu-panel" onClickCapture={({ target }) => (target as Element).closest(".menu-item") && close()}>
          {children}
        </div>
      )}
    </div>
  );
}

interface ItemProps {
  label: string;
  icon: LucideIcon;
  aside?: string;
  disabled?: boolean;
  onClick: () => unknown;
}

export function MenuItem({ label, icon: Icon, aside, disabled, onClick }: ItemProps) {
  return (
    <button
      type="button"
      class="menu-item"
      aria-disabled={disabled}
      onClick={() => disabled || attempt(Promise.resolve(onClick()))}
    >
      <Icon aria-hidden="true" />
      {label}
      {aside && <small>{aside}</small>}
    </button>
  );
}
