// SCORM 1.2: the grade goes to the gradebook, each answer to the interactions, and the round to `suspend_data`.

import { agrees, findApi, Reporter } from './scorm-api.js';
import { scriptWords } from './words.js';

/**
 * @typedef {object} Lms
 * @property {string} bookmark
 * @property {string} settings
 * @property {(bookmark: string) => void} [keep]
 * @property {(grade: { grade: number, stands: boolean }) => void} [grade]
 */

/** So that a session which ends abruptly loses little time. */
const HEARTBEAT_MS = 30_000;
const RESULTS = { right: 'correct', wrong: 'wrong', timeout: 'neutral', skipped: 'neutral' };

/**
 * @param {number} seconds
 * @returns {string} HH:MM:SS
 */
function timeSpan(seconds) {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/**
 * @param {string} name Of a message in script.ftl.
 * @returns {HTMLElement}
 */
function addNote(name) {
  const note = Object.assign(document.createElement('p'), { className: 'lms-note' });
  note.setAttribute('role', 'alert');
  scriptWords().then((words) => { note.textContent = words[name]; });
  return document.body.appendChild(note);
}

/**
 * @param {import('./types.js').Answer} answer
 * @returns {Record<string, string>}
 */
function interaction({ puzzle, answer, outcome, timeMs, dateMs }) {
  return {
    id: puzzle.slice(0, 255),
    type: 'fill-in',
    time: new Date(dateMs).toTimeString().slice(0, 8),
    student_response: answer ?? outcome,
    result: RESULTS[outcome],
    latency: timeSpan(timeMs / 1000),
  };
}

/**
 * Moodle adds a session's time only if it ends in good order. So the seconds of all sessions are
 * kept after the bookmark's full stop, and what the LMS lacks is added to the next session.
 * @param {string} suspended
 * @param {string} totalTime
 * @returns {{ before: number, owed: number }}
 */
function secondsSoFar(suspended, totalTime) {
  const counted = totalTime.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0) || 0;
  const before = Math.max(Number(suspended.split('.')[1]) || 0, counted);
  return { before, owed: totalTime ? before - counted : 0 };
}

/**
 * @param {import('./scorm-api.js').Api} api
 * @param {(name: string) => string} get
 * @returns {Pick<Lms, 'keep' | 'grade'>}
 */
function startReporting(api, get) {
  /** @type {HTMLElement | undefined} */
  let refusal;
  const reporter = new Reporter(api, (isRefused) => {
    if (!isRefused) refusal?.remove();
    refusal = isRefused ? refusal ?? addNote('not-committed') : undefined;
  });
  const { before, owed } = secondsSoFar(get('cmi.suspend_data'), get('cmi.core.total_time'));
  let [bookmark, hasAnswered, isFinished] = [get('cmi.suspend_data').replace(/\.\d+$/, '.'), false, false];
  const suspend = () => bookmark && reporter.set('cmi.suspend_data', `${bookmark}${Math.floor(before + performance.now() / 1000)}`);
  const commit = () => {
    if (isFinished) return;
    suspend();
    reporter.set('cmi.core.session_time', timeSpan(owed + performance.now() / 1000));
    reporter.commit();
  };
  if (['', 'not attempted', 'browsed'].includes(get('cmi.core.lesson_status'))) reporter.set('cmi.core.lesson_status', 'incomplete');
  reporter.set('cmi.core.exit', 'suspend');

  setInterval(() => document.hidden || commit(), HEARTBEAT_MS);
  document.addEventListener('petalogic-answer', ({ detail }) => {
    reporter.addInteraction(interaction(detail));
    hasAnswered = true;
  });
  addEventListener('pagehide', ({ persisted }) => {
    commit();
    // A page in the back/forward cache may come back, and a finished session cannot.
    if (!persisted && !isFinished) isFinished = agrees(() => api.LMSFinish(''));
  });
  return {
    grade({ grade, stands }) {
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw: grade })) reporter.set(`cmi.core.score.${name}`, value);
      reporter.set('cmi.core.lesson_status', stands ? 'completed' : 'incomplete');
    },
    keep(text) {
      if (isFinished) return;
      bookmark = text;
      // An LMS may lose what is sent only as the page unloads.
      if (hasAnswered || document.hidden) commit();
      else suspend();
      hasAnswered = false;
    },
  };
}

/** @returns {Lms | undefined} Nothing where there is no LMS, and the game just plays. */
export function connectToLms() {
  const api = findApi();
  if (!api) return undefined;
  // Some LMSs refuse a second start after their frame alone is reloaded.
  if (!agrees(() => api.LMSInitialize(''))) {
    addNote('not-graded');
    return { bookmark: '', settings: '' };
  }
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(name) ?? '');
  const launch = { bookmark: get('cmi.suspend_data'), settings: get('cmi.launch_data') };
  if (!['browse', 'review'].includes(get('cmi.core.lesson_mode')) && get('cmi.core.credit') !== 'no-credit') {
    return { ...launch, ...startReporting(api, get) };
  }
  addNote('no-credit');
  addEventListener('pagehide', ({ persisted }) => persisted || agrees(() => api.LMSFinish('')));
  return launch;
}
