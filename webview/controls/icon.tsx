import type { JSX } from "preact";

/** `icons.css` has the names. */
export const Icon = ({ name }: { name: string }): JSX.Element => (
  <span class={`icon icon-${name}`} aria-hidden="true" />
);
