// Picks a hint from the stored solve: pages to read, then something to do.

export function hintFor(play) {
  const { placed, crossed, verdict, puzzle } = play;
  const solution = new Set(puzzle.solve.solution);
  const wrong = [
    ...[...placed].filter((spot) => !solution.has(spot)),
    ...[...crossed].filter((spot) => solution.has(spot)),
  ];
  if (wrong.length) {
    const title = wrong.length === 1 ? "There is a mistake" : `There are ${wrong.length} mistakes`;
    const pages = [
      { title, text: "The puzzle cannot be finished from here.", next: "Show where" },
      { title, text: "What is wrong is shown in red.", wrong },
    ];
    return { pages, offer: "Clear", accept: () => play.mend(wrong) };
  }
  const evident = (spot) => verdict.lit.has(spot) || verdict.filled.has(spot % puzzle.size);
  const open = (spot) => !crossed.has(spot) && !evident(spot);
  // The first step with an open spot is valid here, because the player has made all earlier ones.
  const step = puzzle.solve.steps.find(({ place, cross }) => [...place, ...cross].some(open));
  const place = step?.place ?? [[...solution].find((spot) => !placed.has(spot))];
  const cross = step?.cross.filter(open) ?? [];
  const accept = () => play.make(new Set([...placed, ...place]), new Set([...crossed, ...cross]));
  if (step) return { pages: step.pages, offer: "Apply", accept };
  const pages = [{ title: "No step to show", text: "You are right so far." }];
  return { pages, offer: "Reveal a cell", accept };
}
