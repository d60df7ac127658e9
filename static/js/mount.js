// The one way in which the site, the element and the single file put the game in a frame.

import { Game } from '../petalogic-web.js';
import { wayTaken } from './failure.js';
import { forgetsStorage } from './framing.js';
import { isInvited, takeInvitation } from './invitation.js';
import { Sight } from './sight.js';
import { addLateStyles } from './styles.js';
import { firstWords, lastChosen, noteChosen } from './words.js';
import { withStatement } from './xapi.js';

/**
 * @typedef {object} Options
 * @property {URLSearchParams} settings As they were given.
 * @property {import('./words.js').Words} words From `wordsFor`.
 * @property {EventTarget} target Where the game's events are fired.
 * @property {string} [scope] Tells apart games with the same settings.
 * @property {boolean} [hadNoScope] Whether the first release kept its round with no scope.
 * @property {boolean} resumes Whether a round that was just on the screen goes on without a press.
 * @property {boolean} [isShared] Whether another pupil may have left the round that is here.
 * @property {boolean} [ownsTab] False in a host page.
 * @property {boolean} [linksToPages]
 * @property {boolean} [takesCards] Whether a card in the page's address is meant for this game.
 * @property {(language: string) => void} [onDrawn]
 * @property {import('./scorm.js').Lms} [lms]
 */

/** @type {WeakMap<Element, Game>} */
const games = new WeakMap();
/** @type {WeakMap<Element, Sight>} */
const sights = new WeakMap();

/**
 * The words that the game is likeliest to want, to load beside the wasm. It fetches any others itself.
 * @param {URLSearchParams} settings
 * @param {import('./scorm.js').Lms} [lms]
 * @returns {Promise<import('./words.js').Words>}
 */
export function wordsFor(settings, lms) {
  return firstWords(settings.get('lang'), lms || settings.get('saving') === 'off' ? undefined : lastChosen());
}

/**
 * The engine must have loaded.
 * @param {Element} frame
 * @param {Options} options
 * @returns {Game}
 */
export function mount(frame, { settings, words, target, scope = '', hadNoScope = false, resumes, isShared = false, ownsTab = false, linksToPages = false, takesCards = false, onDrawn, lms }) {
  /** @type {(name: string, detail: unknown) => boolean} */
  const fire = (name, detail) => target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  /** @type {Record<string, ((detail: any) => unknown) | undefined>} */
  const handlers = {
    answer: (answer) => fire('petalogic-answer', withStatement(answer)),
    finish: (totals) => fire('petalogic-finish', totals),
    bookmark: lms?.keep,
    grade: lms?.grade,
    drawn: (language) => {
      sights.get(frame)?.look();
      onDrawn?.(language);
    },
    chosen: noteChosen,
    styles: (rules) => addLateStyles(frame, rules),
  };
  const game = games.get(frame) ?? new Game(frame);
  games.set(frame, game);
  game.switch({
    given: [...settings].flat(),
    words,
    scope,
    hadNoScope,
    resumes,
    isShared,
    ownsTab,
    isEmbedded: !ownsTab,
    forgets: forgetsStorage(),
    linksToPages,
    // On a school's server, any player may have a card.
    isInvited: takesCards && (isInvited() || 'school' in document.documentElement.dataset),
    takeInvitation: () => (takesCards ? takeInvitation() : undefined),
    bookmark: lms?.bookmark,
    leavesRound: wayTaken() === 'new-round',
    // Afterwards, so that a listener can call the game, or throw, without harming it.
    notify: (what, detail) => queueMicrotask(() => handlers[what]?.(detail)),
  });
  if (!ownsTab) sights.set(frame, new Sight(frame, (isInView) => game.command(isInView ? 'in-view' : 'out-of-view')));
  return game;
}

/**
 * Ends the game in this frame, if there is one.
 * @param {Element} frame
 * @returns {void}
 */
export function unmount(frame) {
  sights.get(frame)?.end();
  sights.delete(frame);
  games.get(frame)?.switch();
}
