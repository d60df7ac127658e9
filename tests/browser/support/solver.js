// Brute force that shares nothing with the engine.

export function dots(rule, guess, secret) {
  const missed = [...guess].filter((flower, place) => flower !== secret[place]);
  const hidden = [...secret].filter((flower, place) => flower !== guess[place]);
  let text = 'g'.repeat(guess.length - missed.length);
  for (const flower of missed) {
    if (rule === 'e' || !hidden.includes(flower)) continue;
    text += 'o';
    if (rule !== 'p') hidden.splice(hidden.indexOf(flower), 1);
  }
  return text.padEnd(guess.length, 'r');
}

/** Every code that fits, under the puzzle's own rule or the one given. */
export function answersOf(puzzle, otherRule) {
  const [board, ...clues] = puzzle.split('.');
  const [, places, kinds, noRepeats, rule] = board.match(/^(\d+)x(\d+)(n?)([pe]?)$/);
  let codes = [''];
  for (let place = 0; place < places; place += 1) {
    codes = codes.flatMap((start) => [...'ABCDEFGHIJ'.slice(0, kinds)]
      .filter((flower) => !noRepeats || !start.includes(flower))
      .map((flower) => start + flower));
  }
  const rows = clues.map((clue) => clue.split('-'));
  return codes.filter((code) => rows.every(([guess, told]) => dots(otherRule ?? rule, guess, code) === told));
}
