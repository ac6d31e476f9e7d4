// The page's fixed labels, in the phone's language. maumau_qt/guests/page_texts.py has them.

/** @type {Record<string, string>} */
export const texts = {};

/** @param {Record<string, string>} translated */
export function useTexts(translated) {
  Object.assign(texts, translated);
  document.documentElement.lang = texts.language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = texts[element.getAttribute("data-text") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = texts[element.getAttribute("data-label") ?? ""];
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLInputElement) element.placeholder = label;
  }
}
