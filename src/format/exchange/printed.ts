import { handout } from "../print/handout";
import { drawSvg } from "../print/svg";
import type { Writer } from "./format";

export const svgWriter: Writer = {
  id: "svg",
  name: "SVG",
  extension: "svg",
  holds: ["marks", "title", "author"],
  write: (puzzle) => `${drawSvg(puzzle)}\n`,
};

export const htmlWriter: Writer = {
  id: "html",
  name: "HTML",
  extension: "html",
  holds: ["title", "author"],
  write: (puzzle) => handout([puzzle]),
};
