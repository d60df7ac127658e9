// Whether a game in a host page is seen. One that is not must not lose time.

/** What must have been in view before the clock starts. */
const CONTROLS = '.palette, [data-testid=ok]';
/** After that, the clock runs while this share of the game stays in view. */
const ENOUGH = 0.3;
/** A browser may find an element a fraction of a pixel short of whole. */
const WHOLE = 0.95;
/** A press on one of these brings up a board, which has not been seen yet. */
const STARTS = ['start', 'again', 'restart', 'go-on'];
/** No event tells that a page has made its frame invisible. */
const CHECK_EVERY_MS = 500;

export class Sight {
  #frame;
  #tell;
  /** @type {Map<Element, number>} The share in view of the frame and of each control. */
  #shares = new Map();
  /** @type {Element[]} */
  #controls = [];
  #hasBeenSeen = false;
  #isInvisible = false;
  #isCovered = false;
  /** @type {IntersectionObserver | undefined} */
  #coverObserver;
  #checking;
  #isInView = false;
  #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting, intersectionRatio, boundingClientRect: { width } } of entries) {
      if (this.#shares.has(target)) this.#shares.set(target, isIntersecting && width > 0 ? intersectionRatio : 0);
    }
    this.#judge();
  }, { threshold: [0, ENOUGH, WHOLE] });

  /**
   * @param {Element} frame
   * @param {(isInView: boolean) => void} tell Called at each change. At first it is not in view.
   */
  constructor(frame, tell) {
    this.#frame = frame;
    this.#tell = tell;
    this.#watch(frame);
    this.#checking = setInterval(() => this.#checkVisibility(), CHECK_EVERY_MS);
    if (window.parent !== window && !window.frameElement) this.#watchCover();
    for (const type of ['click', 'keydown']) frame.addEventListener(type, this.#onPress, true);
  }

  /** @returns {void} To be called after each drawing. */
  look() {
    const controls = [...this.#frame.querySelectorAll(CONTROLS)];
    for (const gone of this.#controls.filter((control) => !controls.includes(control))) {
      this.#observer.unobserve(gone);
      this.#shares.delete(gone);
    }
    for (const control of controls) if (!this.#shares.has(control)) this.#watch(control);
    this.#controls = controls;
    this.#judge();
  }

  /** @returns {void} */
  end() {
    this.#observer.disconnect();
    this.#coverObserver?.disconnect();
    clearInterval(this.#checking);
    for (const type of ['click', 'keydown']) this.#frame.removeEventListener(type, this.#onPress, true);
  }

  /**
   * Whoever plays has seen it, even in a window that is too small for all of it.
   * @param {Event} event The game may have drawn its answer to it already.
   */
  #onPress = (event) => {
    const starts = event.composedPath().some((part) => part instanceof HTMLElement && STARTS.includes(part.dataset.testid ?? ''));
    if (starts) requestAnimationFrame(() => this.#hasBeenSeen || this.#controls.at(-1)?.scrollIntoView({ block: 'nearest' }));
    else this.#hasBeenSeen ||= this.#controls.length > 1;
    this.#isCovered = false;
    this.#judge();
  };

  /** @returns {void} The observer takes an invisible element for one in view. */
  #checkVisibility() {
    this.#isInvisible = [this.#frame, window.frameElement].some((element) => element && getComputedStyle(element).visibility === 'hidden');
    this.#judge();
  }

  /**
   * A frame cannot see the styles of another site's page, but Chromium tells whether it is in plain
   * sight. A page's mere effects make that false too, so only a change counts, and a press undoes it.
   * @returns {void}
   */
  #watchCover() {
    let wasVisible = false;
    this.#coverObserver = new IntersectionObserver((entries) => {
      const isVisible = Boolean(Reflect.get(entries.at(-1) ?? {}, 'isVisible'));
      if (isVisible !== wasVisible) this.#isCovered = wasVisible;
      wasVisible = isVisible;
      this.#judge();
    }, /** @type {IntersectionObserverInit} */ ({ trackVisibility: true, delay: 100 }));
    this.#coverObserver.observe(this.#frame);
  }

  /**
   * @param {Element} element
   * @returns {void}
   */
  #watch(element) {
    this.#shares.set(element, 0);
    this.#observer.observe(element);
  }

  /** @returns {void} */
  #judge() {
    const shows = (/** @type {Element} */ element, /** @type {number} */ least) => (this.#shares.get(element) ?? 0) >= least;
    const canPlay = shows(this.#frame, WHOLE) || (this.#controls.length > 1 && this.#controls.every((control) => shows(control, WHOLE)));
    this.#hasBeenSeen = canPlay || (this.#hasBeenSeen && shows(this.#frame, ENOUGH));
    const isInView = this.#hasBeenSeen && !this.#isCovered && !this.#isInvisible;
    if (isInView !== this.#isInView) this.#tell((this.#isInView = isInView));
  }
}
