// SCORM 1.2: the grade goes to the gradebook, and the round to `suspend_data`.

import { scriptWords } from './words.js';

/**
 * @typedef {object} Api
 * @property {(empty: '') => string | boolean} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: '') => string} LMSCommit
 * @property {(empty: '') => string} LMSFinish
 */

/**
 * @typedef {object} Lms
 * @property {string} bookmark
 * @property {string} settings
 * @property {(progress: { text: string, grade: number | null, complete: boolean }) => void} keep
 */

/** @returns {Api | undefined} */
function findApi() {
  for (const start of [window, window.opener, window.top?.opener]) {
    for (let view = start; view; view = view.parent === view ? undefined : view.parent) {
      try {
        if (typeof view.API?.LMSInitialize === 'function') return view.API;
      } catch {
        // A window of another origin may lie between the game and the LMS.
      }
    }
  }
  return undefined;
}

/**
 * @param {number} ms
 * @returns {string} HH:MM:SS
 */
function timeSpan(ms) {
  const seconds = Math.floor(ms / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/**
 * Some LMSs refuse a second start after their frame alone is reloaded.
 * @returns {Promise<void>}
 */
async function warnThatNothingIsGraded() {
  const note = Object.assign(document.createElement('p'), { className: 'lms-note' });
  note.setAttribute('role', 'alert');
  note.textContent = (await scriptWords())['not-graded'];
  document.body.append(note);
}

/** @returns {Lms | undefined} Nothing where there is no LMS, and the game just plays. */
export function connectToLms() {
  const api = findApi();
  if (!api) return undefined;
  if (String(api.LMSInitialize('')) !== 'true') {
    warnThatNothingIsGraded();
    return undefined;
  }
  // The first finished round stands: by the second, the answers have been seen.
  let graded = ['completed', 'passed', 'failed'].includes(api.LMSGetValue('cmi.core.lesson_status'));
  let [answered, finished] = [false, false];
  const commit = () => {
    api.LMSSetValue('cmi.core.session_time', timeSpan(performance.now()));
    api.LMSCommit('');
  };
  if (!graded) api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
  api.LMSSetValue('cmi.core.exit', 'suspend');

  document.addEventListener('petalogic-answer', () => { answered = true; });
  addEventListener('pagehide', () => {
    if (finished) return;
    commit();
    api.LMSFinish('');
    finished = true;
  });
  return {
    bookmark: api.LMSGetValue('cmi.suspend_data') ?? '',
    settings: api.LMSGetValue('cmi.launch_data') ?? '',
    keep({ text, grade, complete }) {
      if (finished) return;
      api.LMSSetValue('cmi.suspend_data', text);
      if (answered && !graded && grade !== null) {
        for (const [name, value] of Object.entries({ min: 0, max: 100, raw: grade })) {
          api.LMSSetValue(`cmi.core.score.${name}`, String(value));
        }
        if (complete) api.LMSSetValue('cmi.core.lesson_status', 'completed');
        graded = complete;
      }
      // An LMS may lose what is sent only as the page unloads.
      if (answered || document.hidden) commit();
      answered = false;
    },
  };
}
