import { checkedSize, gridOfRows, linesOf, type Reader, unmarked } from "./format";

export const delftReader: Reader = {
  name: "a TU Delft .singles file",
  unmistakable: true,
  recognises: (text) => /^@\S+[ \t]*$/m.test(text) && /^\s*\d+[ \t]*[\r\n]/.test(text),
  read: (text) => {
    const [side, ...rows] = linesOf(text).filter((line) => !/^[@#]/.test(line));
    return [unmarked(gridOfRows(checkedSize(Number(side), Number(side)), rows))];
  },
};
