import type { Signal } from "@preact/signals";

interface Props {
  label: string;
  /** How much of the parent lies before the splitter, in percent. */
  share: Signal<number>;
  orientation: "vertical" | "horizontal";
}

const [least, most] = [20, 80];

export function Splitter({ label, share, orientation }: Props) {
  const set = (percent: number) => (share.value = Math.round(Math.max(least, Math.min(most, percent)) * 10) / 10);

  function onPointerMove(event: PointerEvent): void {
    const handle = event.currentTarget as HTMLElement;
    const before = handle.previousElementSibling?.getBoundingClientRect();
    const after = handle.nextElementSibling?.getBoundingClientRect();
    if (!handle.hasPointerCapture(event.pointerId) || !before || !after) return;
    const moved =
      orientation === "vertical"
        ? (event.clientX - handle.offsetWidth / 2 - before.right) / (after.right - before.left)
        : (event.clientY - handle.offsetHeight / 2 - before.bottom) / (after.bottom - before.top);
    set(share.value + 100 * moved);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const change = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 }[event.key];
    if (change) set(share.value + change);
  }

  return (
    <div
      class={`splitter ${orientation}`}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={share.value}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
