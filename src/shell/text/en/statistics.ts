export const statistics = {
  title: 'Statistics',
  about: 'Choose a collection to see your best moves on each of its levels against par.',
  progress: 'Levels solved, % by collection',
  againstPar: 'Your moves as % of par, by level',
  noPar: 'This collection gives no par.',
  noneSolved: 'Solve a level here without help.',
  summary: (solved: number, levels: number, streak: number): string =>
    `${solved} of ${levels} levels solved · daily streak ${streak}`,
};
