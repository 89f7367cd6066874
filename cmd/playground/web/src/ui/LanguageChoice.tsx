import { languages, nameOfLanguage } from "../language";
import { Choice } from "./Choice";

interface Props {
  label: string;
  /** The label of "", which is no one language. */
  unset: string;
  value: string;
  onChoose: (tag: string) => unknown;
}

/** Offers each language under its own name. */
export function LanguageChoice({ unset, ...rest }: Props) {
  const named = languages.map((tag) => ({ value: tag, label: nameOfLanguage(tag) }));
  return <Choice options={[{ value: "", label: unset }, ...named]} {...rest} />;
}
