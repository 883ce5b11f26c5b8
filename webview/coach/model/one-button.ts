import { useEffect, useRef, useState } from "preact/hooks";
import { type Cell, CIRCLED, type Mark, NO_CELL, SHADED } from "../../../src/engine/grid";

/** The usual limit of a double click. */
const SECOND_CLICK_MS = 500;

let oneButton = false;
export function setOneButton(value: boolean): void {
  oneButton = value;
}

/**
 * In one-button mode a circle takes two clicks, and the first must not be judged as a shading.
 * So a shading is `waiting` until no second click has come.
 */
export function useOneButton(onMark?: (cell: Cell, mark: Mark) => void): {
  waiting: Cell;
  click(cell: Cell, mark: Mark): void;
} {
  const [waiting, setWaiting] = useState(NO_CELL);
  const latest = useRef(onMark);
  latest.current = onMark;
  const judge = (cell: Cell, mark: Mark): void => {
    setWaiting(NO_CELL);
    latest.current?.(cell, mark);
  };
  useEffect(() => {
    if (waiting === NO_CELL) return;
    const timer = setTimeout(() => judge(waiting, SHADED), SECOND_CLICK_MS);
    return () => clearTimeout(timer);
  }, [waiting]);

  const click = (cell: Cell, mark: Mark): void => {
    if (waiting !== NO_CELL) judge(waiting, waiting === cell ? CIRCLED : SHADED);
    if (waiting === cell || !latest.current) return;
    if (oneButton && mark === SHADED) setWaiting(cell);
    else judge(cell, mark);
  };
  return { waiting, click };
}
