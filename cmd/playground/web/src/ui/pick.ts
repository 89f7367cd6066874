/** Opens the browser's file picker, and calls back with what was chosen. */
export function pickFiles(
  options: { accept?: string; webkitdirectory?: boolean },
  onPicked: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true }, options);
  input.onchange = () => onPicked([...(input.files ?? [])]);
  input.click();
}
