// Light or dark, and the size of the text.
import { computed, effect, signal } from "@preact/signals";
import { textSize, theme } from "../storage/settings";

const systemQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(systemQuery.matches);
systemQuery.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));

export const isDark = computed(() => (theme.value === "system" ? systemIsDark.value : theme.value === "dark"));

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  document.documentElement.style.fontSize = `${textSize.value}%`;
});
