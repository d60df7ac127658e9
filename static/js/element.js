// <petalogic-game>

import { explain, generate, solve } from './api.js';
import { loadEngine } from './engine.js';
import { frames, showFailure } from './failure.js';
import { ATTRIBUTES, NUMBERS } from './generated.js';
import { mount, unmount, wordsFor } from './mount.js';
import { addStyles } from './styles.js';
import { scriptWords } from './words.js';
import { withStatement } from './xapi.js';

/** The numbers of the elements in the page, by which each finds its own round after a reload. */
const numbersInUse = new Set();

/** @type {HTMLElement[]} Yew never frees a frame, so those of removed games are used again. */
const spareFrames = [];

/** A server that renders a page has no elements, and may still import this. */
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

export class PetalogicGame extends Base {
  static observedAttributes = ATTRIBUTES;

  generate = generate;
  solve = solve;
  explain = explain;

  #root = this.attachShadow({ mode: 'open' });
  /** @type {Promise<void> | undefined} */
  #styled;
  /** @type {HTMLElement | undefined} */
  #frame;
  /** @type {import('../petalogic-web.js').Game | undefined} */
  #game;
  /** @type {number | undefined} */
  #number;
  /** Counts changes, so that of several at once only the last mounts a game. */
  #changes = 0;
  /** After a reload it waits for a press. Only moved, or with another language, it goes on. */
  #hasPlayed = false;
  /** @type {string[]} Commands that came before the game was ready. */
  #waiting = [];
  /** A game in a closed tab or fold of the page has no width, and must not run out of time there. */
  #sizes = new ResizeObserver(([{ contentRect }]) => contentRect.width === 0 && this.pause());

  /** @returns {void} */
  connectedCallback() {
    // A property that was set before this script came hides the one that the element has now.
    for (const [name, value] of Object.entries(this).filter(([key]) => ATTRIBUTES.includes(key))) {
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#number === undefined) {
      for (this.#number = 0; numbersInUse.has(this.#number);) this.#number += 1;
      numbersInUse.add(this.#number);
    }
    this.#sizes.observe(this);
    this.#remount();
  }

  /** @returns {void} */
  disconnectedCallback() {
    numbersInUse.delete(this.#number);
    this.#number = undefined;
    this.#waiting = [];
    this.#sizes.disconnect();
    this.#unmount();
  }

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} after
   * @returns {void}
   */
  attributeChangedCallback(_name, before, after) {
    if (this.isConnected && before !== after) this.#remount();
  }

  /** @returns {void} */
  pause() {
    this.#command('pause');
  }

  /** @returns {void} */
  resume() {
    this.#command('resume');
  }

  /** @returns {void} */
  restart() {
    this.#command('restart');
  }

  /** @returns {import('./types.js').Results} */
  results() {
    const log = this.#game?.answers().map(withStatement) ?? [];
    const score = log.reduce((sum, { coins }) => sum + coins, 0);
    return { answers: log.length, right: log.filter(({ correct }) => correct).length, score, log };
  }

  /**
   * @param {...string} names
   * @returns {void}
   */
  #command(...names) {
    this.#waiting.push(...names);
    if (!this.#game || !this.#frame?.querySelector('.screen')) return;
    this.#hasPlayed ||= Boolean(this.#frame.querySelector('[data-testid=board]'));
    for (const name of this.#waiting.splice(0)) this.#game?.command(name);
  }

  /** @returns {void} */
  #unmount() {
    this.#changes += 1;
    if (this.#game && this.#frame) unmount(this.#frame);
    this.#frame?.remove();
    if (this.#frame && frames.delete(this.#frame) && !this.#frame.querySelector('.failure')) spareFrames.push(this.#frame);
    this.#game = this.#frame = undefined;
  }

  /** @returns {Promise<void>} */
  async #remount() {
    this.#unmount();
    const change = this.#changes;
    const frame = (this.#frame = spareFrames.pop() ?? Object.assign(document.createElement('div'), { className: 'frame' }));
    this.#root.append(frame);
    frames.add(frame);
    const settings = new URLSearchParams(ATTRIBUTES.map((name) => [name, this.getAttribute(name) ?? '']));
    try {
      const [words] = await Promise.all([wordsFor(settings), loadEngine(), (this.#styled ??= addStyles(this.#root))]);
      if (change !== this.#changes) return;
      const scope = `${location.pathname}${location.search}#${this.id || this.#number}`;
      this.#game = mount(frame, { settings, words, target: this, scope, resumes: this.#hasPlayed, onDrawn: () => this.#command() });
    } catch (error) {
      const words = await scriptWords(this.lang);
      if (change === this.#changes) showFailure(frame, error, words);
    }
  }
}

for (const name of ATTRIBUTES) {
  Object.defineProperty(PetalogicGame.prototype, name, {
    configurable: true,
    /** @this {HTMLElement} */
    get() {
      // Any element's `lang` is a string.
      const text = this.getAttribute(name) ?? (name === 'lang' ? '' : null);
      return text && NUMBERS.includes(name) ? Number(text) : text;
    },
    /** @this {HTMLElement} */
    set(/** @type {unknown} */ value) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));
    },
  });
}

if (globalThis.customElements && !customElements.get('petalogic-game')) customElements.define('petalogic-game', PetalogicGame);
