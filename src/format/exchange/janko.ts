import { quoted, Unreadable } from "../problem";
import { checkedSize, gridOfRows, linesOf, type Reader, unmarked } from "./format";

const SECTION = /^\[?(begin|setup|problem|solution|moves|end)\]?$/i;

export const jankoReader: Reader = {
  name: "a janko.at file",
  unmistakable: true,
  recognises: (text) => /^\s*\[?(begin|setup)\]?[ \t]*[\r\n]/i.test(text) && /^[ \t]*\[?problem\]?[ \t]*$/im.test(text),
  read: (text) => {
    const settings = new Map<string, string>();
    const rows: string[] = [];
    let section = "";
    for (const line of linesOf(text)) {
      const opening = SECTION.exec(line)?.[1].toLowerCase();
      const [key] = line.split(/\s/, 1);
      if (opening) section = opening;
      else if (section === "problem") rows.push(line);
      else if (section === "begin" || section === "setup")
        settings.set(key.toLowerCase(), line.slice(key.length).trim());
    }
    const kind = settings.get("puzzle") ?? "hitori";
    if (kind.toLowerCase() !== "hitori")
      throw new Unreadable("not-hitori", `This file is for ${quoted(kind)}, another kind of puzzle.`);
    const side = (key: string): number => Number(settings.get(key) ?? settings.get("size"));
    return [
      {
        ...unmarked(gridOfRows(checkedSize(side("cols"), side("rows")), rows)),
        title: settings.get("title"),
        author: settings.get("author"),
      },
    ];
  },
};
