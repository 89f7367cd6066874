// Light or dark, the size of the text, and its language.
import { computed, effect, signal } from "@preact/signals";
import { browserLanguage, language, languages } from "../language";
import { pageClass } from "../page";
import { chosenLanguage, textSize, theme } from "../storage/settings";

const systemQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(systemQuery.matches);
systemQuery.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));

export const isDark = computed(() => (theme.value === "system" ? systemIsDark.value : theme.value === "dark"));

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  // The narrowest layout is 20rem wide, so on a phone the text grows only as far as that still fits.
  document.documentElement.style.fontSize = `clamp(100%, 100vw / 20, ${textSize.value}%)`;
});

/** The only language of a class's page, if its teacher chose one. */
export const fixedLanguage = languages.find((tag) => tag === pageClass?.language);

effect(() => {
  document.documentElement.lang = language.value = fixedLanguage ?? (chosenLanguage.value || browserLanguage);
});
