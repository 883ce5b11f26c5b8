import { oneLine } from "../write";

/** Users' text for SVG or HTML, where it must stay text. */
export function escaped(text: string): string {
  return oneLine(text)
    .toWellFormed()
    .replace(/[&<>"'\ufffe\uffff]/g, (character) => (character > "z" ? "" : `&#${character.charCodeAt(0)};`));
}
