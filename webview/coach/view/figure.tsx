import type { JSX } from "preact";

/** One large number with its name, in a list of the class `figures`. */
export const Figure = ({ name, value }: { name: string; value: string | number }): JSX.Element => (
  <div>
    <dt>{name}</dt>
    <dd>{value.toLocaleString("en")}</dd>
  </div>
);
