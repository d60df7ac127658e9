// An answer as an xAPI 1.0.3 statement. The game sends it nowhere; a host page may.

/**
 * @param {import('./types.js').RawAnswer} answer
 * @returns {import('./types.js').Answer}
 */
export function withStatement(answer) {
  const { id, player, dateMs, puzzle, level, correct, outcome, coins, hints, timeMs } = answer;
  // Made from the answer, so that a store can tell when it is sent twice.
  const uuid = `${id}${dateMs.toString(16).padStart(14, '0')}`.replace(/(.{8})(.{4})(.{3})(.{3})(.*)/, '$1-$2-4$3-8$4-$5');
  const statement = {
    id: uuid,
    timestamp: new Date(dateMs).toISOString(),
    actor: {
      objectType: 'Agent',
      account: { homePage: /^https?:/.test(location.origin) ? location.origin : 'http://localhost', name: player },
    },
    verb: { id: 'http://adlnet.gov/expapi/verbs/answered', display: { en: 'answered' } },
    object: {
      objectType: 'Activity',
      id: `urn:petalogic:puzzle:${puzzle}`,
      definition: { type: 'http://adlnet.gov/expapi/activities/cmi.interaction', interactionType: 'other', name: { en: puzzle } },
    },
    result: {
      success: correct,
      completion: answer.answer !== null,
      response: answer.answer ?? '',
      duration: `PT${(timeMs / 1000).toFixed(2)}S`,
      score: { raw: coins, min: -20, max: 20, scaled: coins / 20 },
      extensions: { 'urn:petalogic:outcome': outcome, 'urn:petalogic:level': level, 'urn:petalogic:hints': hints },
    },
  };
  return { ...answer, statement };
}
