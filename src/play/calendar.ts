import { LIBRARY_SIZE } from "../engine/library";

/** A day is a date in the form YYYY-MM-DD. */
export type Day = string;

const DAY_MS = 24 * 60 * 60 * 1000;
const PUZZLES_PER_WEEKDAY = Math.floor(LIBRARY_SIZE / 7);
/** The stride shares no factor with the puzzles per weekday, so no puzzle comes twice before all have come. */
const WEEKLY_STRIDE = 113;

/** Returns the day by the player's own calendar. */
export function dayOf(date: Date): Day {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** Counts the days from a Monday, so that the remainder by 7 is the weekday. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS + 3;

/** Each weekday draws from its own seventh of the library: Monday the easiest, Sunday the hardest. */
export function dailyNumber(day: Day): number {
  const number = dayNumber(day);
  return (number % 7) * PUZZLES_PER_WEEKDAY + ((Math.floor(number / 7) * WEEKLY_STRIDE) % PUZZLES_PER_WEEKDAY);
}

/** Counts how many days in a row, up to today or yesterday, are among these. */
export function streak(days: readonly Day[], today: Day): number {
  const numbers = new Set(days.map(dayNumber));
  const last = numbers.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1;
  let length = 0;
  while (numbers.has(last - length)) length++;
  return length;
}
