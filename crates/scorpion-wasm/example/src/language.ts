// The page's language: the one that the player chose, or else the browser's.
//
// index.html has its fixed text in each language, and page.css shows that of the root's `lang`.

const LANGUAGES = ["en", "de"] as const;
const KEY = "scorpion.language";

export type Language = (typeof LANGUAGES)[number];

export const language = (): Language => document.documentElement.lang as Language;

/** Gives a function that picks the words of the language of the moment. */
export function inLanguage<Words>(words: Record<Language, Words>): () => Words {
  return () => words[language()];
}

/** Whatever wrote words into the page writes them again on this event of the document. */
export const LANGUAGE_CHANGED = "scorpion-language";

export function switchLanguage(): void {
  document.documentElement.lang = language() === "en" ? "de" : "en";
  try {
    localStorage.setItem(KEY, language());
  } catch {
    // The choice then lasts for the visit.
  }
  document.dispatchEvent(new Event(LANGUAGE_CHANGED));
}

function chosen(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const wanted = [chosen(), ...navigator.languages].map((tag) => tag?.split("-")[0]);
document.documentElement.lang = wanted.find((tag) => LANGUAGES.some((it) => it === tag)) ?? "en";
