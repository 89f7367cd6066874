// A click often removes or moves what was clicked, and another button then lies under the pointer.

let firstPressed: Element | null | undefined;

/** Lets the later clicks of a double click press only the button that its first one did. */
export function guardClick(event: MouseEvent): void {
  const pressed = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail <= 1) {
    firstPressed = pressed;
  } else if (pressed && pressed !== firstPressed) {
    event.preventDefault();
    event.stopPropagation();
  }
}
