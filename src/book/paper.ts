// Lengths are in millimetres, and type sizes in points.

export const MM_PER_POINT = 25.4 / 72;

/** Each margin is at least half an inch, so that a page also fits where a browser imposes margins of its own. */
export const PAPERS = {
  a4: { name: "A4", width: 210, height: 297, margin: 13, points: 10 },
  letter: { name: "Letter", width: 215.9, height: 279.4, margin: 13, points: 10 },
  a5: { name: "A5", width: 148, height: 210, margin: 13, points: 9 },
  "6x9": { name: "6×9 inches", width: 152.4, height: 228.6, margin: 13, points: 9 },
} as const;
export type PaperId = keyof typeof PAPERS;
export const PAPER_IDS = Object.keys(PAPERS) as PaperId[];

export interface PrintOptions {
  readonly paper?: PaperId;
  readonly largePrint?: boolean;
}

/** A scale says how large the grids of one section are printed. */
export interface GridScale {
  /** No digit is smaller than this. A grid that would need smaller ones is printed in parts. */
  readonly leastPoints: number;
  /** Digits are smaller than this only in a grid that fills a page. */
  readonly wantedPoints: number;
  /** Cells are smaller than this only in a grid that fills a page. */
  readonly leastCell: number;
  readonly largestCell: number;
  /** A caption needs this width, in ems. */
  readonly captionWidth: number;
  readonly gap: number;
}

export interface PageFormat {
  readonly paper: (typeof PAPERS)[PaperId];
  /** Captions are set in type of this size, and all other text is measured by it. */
  readonly em: number;
  /** The content has this width and height, inside the margins and above the page number. */
  readonly width: number;
  readonly height: number;
  /** A section's heading takes this height, with the space below it. */
  readonly heading: number;
  readonly puzzles: GridScale;
  readonly answers: GridScale;
}

/** The margin on the side of the spine is wider by this much. */
export const BINDING = 4;
export const FOOTER_EMS = 2.6;
const HEADING_EMS = 7;
const LARGE_PRINT_POINTS = 14;

const PUZZLES = { leastPoints: 9, captionWidth: 16, gap: 8 };
const ANSWERS = { leastPoints: 6, captionWidth: 9, gap: 5 };
const NORMAL_PRINT = {
  puzzles: { ...PUZZLES, wantedPoints: 9, leastCell: 8, largestCell: 11 },
  answers: { ...ANSWERS, wantedPoints: 6, leastCell: 3.2, largestCell: 9.5 },
};
const LARGE_PRINT = {
  puzzles: { ...PUZZLES, wantedPoints: 18, leastCell: 12.5, largestCell: 18 },
  answers: { ...ANSWERS, wantedPoints: 12, leastCell: 6.3, largestCell: 15 },
};

export function pageFormat({ paper: id = "a4", largePrint }: PrintOptions): PageFormat {
  const paper = PAPERS[id];
  const em = (largePrint ? LARGE_PRINT_POINTS : paper.points) * MM_PER_POINT;
  return {
    paper,
    em,
    width: paper.width - 2 * paper.margin - BINDING,
    height: paper.height - 2 * paper.margin - FOOTER_EMS * em,
    heading: HEADING_EMS * em,
    ...(largePrint ? LARGE_PRINT : NORMAL_PRINT),
  };
}

export const mm = (length: number): string => `${Number(length.toFixed(2))}mm`;
