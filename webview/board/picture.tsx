import type { JSX } from "preact";
import type { CellStyles } from "./cell-styles";
import { dimensions, Lines, rowsOf } from "./cells";

/** Shows a small board that takes no input. */
export function Picture({ styles, label }: { styles: CellStyles; label: string }): JSX.Element {
  return (
    <div class="picture" role="img" aria-label={label} style={dimensions(styles.grid)}>
      <div class="cells">
        {rowsOf(styles, true)}
        <Lines {...styles} />
      </div>
    </div>
  );
}
