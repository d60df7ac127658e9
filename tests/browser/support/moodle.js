// A stand-in for Moodle's SCORM player, with the habits that can cost a pupil their grade.

import { pageWith } from './recipes.js';

/** Runs in the LMS's page. Only what was committed survives a reload. */
function player({ mode = 'normal', credit = 'credit', forcesCompleted = false }) {
  const stored = JSON.parse(sessionStorage.cmi ?? '{}');
  const cmi = { 'cmi.core.lesson_status': 'not attempted', 'cmi.core.total_time': '00:00:00', ...stored, 'cmi.core.lesson_mode': mode, 'cmi.core.credit': credit };
  const seconds = (span = '0') => span.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
  const lms = (window.lms = { isOpen: false, refuses: false, stored: () => JSON.parse(sessionStorage.cmi ?? '{}') });
  const store = () => {
    if (!lms.isOpen || lms.refuses) return 'false';
    if (forcesCompleted) cmi['cmi.core.lesson_status'] = 'completed';
    sessionStorage.cmi = JSON.stringify(cmi);
    return 'true';
  };
  const interactions = () => Object.keys(cmi).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name)).length;
  window.API = {
    LMSInitialize: () => String(!lms.isOpen && (lms.isOpen = true)),
    LMSGetValue: (name) => String(name === 'cmi.interactions._count' ? interactions() : cmi[name] ?? ''),
    LMSSetValue: (name, value) => String(lms.isOpen && Boolean(Object.assign(cmi, { [name]: value }))),
    LMSCommit: store,
    // The time counts only here, so not when the browser is closed abruptly.
    LMSFinish() {
      cmi['cmi.core.total_time'] = `00:00:${seconds(cmi['cmi.core.total_time']) + seconds(cmi['cmi.core.session_time'])}`;
      const answer = store();
      lms.isOpen = false;
      return answer;
    },
    LMSGetLastError: () => (lms.isOpen ? '0' : '301'),
  };
}

/** The frame has Moodle's default size and place in a window of 1366×768. */
export const moodle = (address, options = {}) => pageWith(`<script>(${player})(${JSON.stringify(options)})</script>
  <iframe src="${address}" style="position: absolute; top: 260px; width: 714px; height: 666px; border: 0"></iframe>`);
