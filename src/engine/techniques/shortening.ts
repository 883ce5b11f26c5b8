import { opposite } from "../grid";
import { chainLink, type Link, type Proof, proofOf, replayed } from "./proof";
import type { Prover } from "./prover";

/** As many outer steps as a person can keep in view. */
const MOST_OUTER_LINKS = 12;
/** Shortening is tried on this many of the shortest proofs… */
const PROOFS_TRIED = 6;
/** …until they have this many links together, since its cost grows fast with their length. */
const LINKS_TRIED = 600;
/** Trying a fold goes through every outer link, each at the cost of this many marks in probing. */
const WORK_PER_LINK = 12;

/** Of some nested chains, the one that is easiest to follow once it is shortened: few outer links, then few in all. */
export function clearest(prover: Prover, proofs: readonly Proof[]): Proof {
  const excess = ({ links }: Proof): number => Math.max(0, links.length - MOST_OUTER_LINKS);
  const byLength = proofs.toSorted((a, b) => a.length - b.length);
  let links = 0;
  const tried = byLength.slice(0, PROOFS_TRIED).filter(({ length }) => {
    links += length;
    return links <= LINKS_TRIED;
  });
  if (tried.length === 0) return byLength[0];
  return tried
    .map((proof) => folded(prover, withFewerChains(prover, proof)))
    .reduce((a, b) => ((excess(b) - excess(a) || b.length - a.length) < 0 ? b : a));
}

/** A proof rests on the first reason found for each mark. Often it can do without one of its inner chains. */
function withFewerChains(prover: Prover, proof: Proof): Proof {
  let best = proof;
  for (const { cell, inner } of proof.links) {
    const others = best.links.filter((link) => link.inner && link.cell !== cell);
    const again = inner && provedWith(prover, proof.links[0], others);
    if (again && again.length < best.length) best = again;
  }
  return best;
}

function provedWith(prover: Prover, supposed: Link, chains: readonly Link[]): Proof | undefined {
  const { position } = prover;
  const start = position.checkpoint();
  let holds = prover.suppose(supposed);
  for (const link of chains) {
    const inner = holds && position.isOpen(link.cell) && chainFor(prover, link)?.inner;
    if (inner) holds = prover.conclude(inner);
  }
  const proof = holds ? undefined : prover.proofSince(start);
  position.rewind(start);
  return proof;
}

/** The link as a plain chain proves it in the present position. */
function chainFor(prover: Prover, { cell, mark }: Link): Link | undefined {
  const inner = prover.refute({ cell, mark: opposite(mark) }, "cuts");
  return inner && chainLink(inner);
}

/** Moves runs of outer links into inner chains, until few enough remain or none can be moved. */
function folded(prover: Prover, proof: Proof): Proof {
  let best = proof;
  while (best.links.length > MOST_OUTER_LINKS) {
    const from = best;
    // A fold costs a chain to open and the links that it adds. Links saved beyond the limit gain nothing.
    const cost = ({ links, length }: Proof): number =>
      (Math.max(length - from.length, 0) + 2) / (from.links.length - Math.max(links.length, MOST_OUTER_LINKS));
    prover.work += WORK_PER_LINK * from.links.length ** 2;
    const folds = from.links.flatMap((link) => foldedAt(prover, from, link) ?? []);
    if (folds.length === 0) break;
    best = folds.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  }
  return best;
}

/** The proof with this link shown by an inner chain, in place of the outer links that serve only it. */
function foldedAt(prover: Prover, proof: Proof, link: Link): Proof | undefined {
  if (link.kind === "supposed") return undefined;
  const rest = withLink(proof, { ...link, causes: [], inner: undefined });
  const kept = new Set(rest.links.map(({ cell }) => cell));
  const spared = proof.links.filter(({ cell }) => !kept.has(cell));
  if (spared.length === 0) return undefined;
  const { position } = prover;
  const start = position.checkpoint();
  for (const { cell, mark } of rest.links) {
    if (cell === link.cell) break;
    position.suppose(cell, mark);
  }
  const replacement = chainFor(prover, link) ?? nestedChainFor(prover, link, spared);
  position.rewind(start);
  return replacement && withLink(rest, replacement);
}

/** The link as proved by supposing its opposite, and then making the marks that led to it. */
function nestedChainFor(prover: Prover, { cell, mark, inner: own }: Link, leading: readonly Link[]): Link | undefined {
  const inner = replayed(prover.position, [
    { cell, mark: opposite(mark), kind: "supposed", causes: [] },
    ...leading,
    ...(own?.links.slice(1) ?? []),
  ]);
  return inner && chainLink(inner);
}

const withLink = ({ links, ending }: Proof, replacement: Link): Proof =>
  proofOf(
    links.map((link) => (link.cell === replacement.cell ? replacement : link)),
    ending,
  );
