export type Card = { readonly text: string } & (
  | { readonly effect: 'bank' | 'each-player' | 'each-plot'; readonly amount: number }
  | { readonly effect: 'move'; readonly steps: number }
  | { readonly effect: 'go-to'; readonly square: number }
);

/** An amount is what the player gets. A card never moves anyone to another chance square. */
export const CARDS: readonly Card[] = [
  { text: 'A fine catch of herring. Collect 100.', effect: 'bank', amount: 100 },
  { text: 'There is a pearl in your oyster. Collect 150.', effect: 'bank', amount: 150 },
  { text: 'A gull steals your lunch. Pay 30.', effect: 'bank', amount: -30 },
  { text: 'Your boat needs caulking. Pay 90.', effect: 'bank', amount: -90 },
  { text: 'You win the regatta. Each player pays you 30.', effect: 'each-player', amount: 30 },
  { text: 'It is your round at the inn. Pay each player 20.', effect: 'each-player', amount: -20 },
  { text: 'The trippers have come. Collect 25 for each plot.', effect: 'each-plot', amount: 25 },
  { text: 'A gale lifts your roofs. Pay 20 for each plot.', effect: 'each-plot', amount: -20 },
  { text: 'A following wind. Go on two squares.', effect: 'move', steps: 2 },
  { text: 'The tide turns. Go back two squares.', effect: 'move', steps: -2 },
  { text: 'The ferry is leaving. Go on to the Harbour.', effect: 'go-to', square: 0 },
  { text: 'You find an old map. Go on to the Cove.', effect: 'go-to', square: 12 },
];
