/** The lower of the two middle values, so that it is one that occurred. */
export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
