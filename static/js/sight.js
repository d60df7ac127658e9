// Whether a game in a host page is seen. One that is not must not lose time.

/** What must have been in view before the clock starts. */
const CONTROLS = '.palette, [data-testid=ok]';
/** After that, the clock runs while this share of the game stays in view. */
const ENOUGH = 0.3;
/** A browser may find an element a fraction of a pixel short of whole. */
const WHOLE = 0.95;

export class Sight {
  #frame;
  #tell;
  /** @type {Map<Element, number>} The share in view of the frame and of each control. */
  #shares = new Map();
  /** @type {Element[]} */
  #controls = [];
  #hasBeenSeen = false;
  #wasPressed = false;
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
    for (const type of ['click', 'keydown']) frame.addEventListener(type, this.#onPress, true);
  }

  /** @returns {void} To be called after each drawing. */
  look() {
    const controls = [...this.#frame.querySelectorAll(CONTROLS)];
    if (this.#wasPressed && controls.length > this.#controls.length && !this.#hasBeenSeen) {
      controls.at(-1)?.scrollIntoView({ block: 'nearest' });
    }
    this.#wasPressed = false;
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
    for (const type of ['click', 'keydown']) this.#frame.removeEventListener(type, this.#onPress, true);
  }

  /** Whoever plays has seen it, even in a window that is too small for all of it. */
  #onPress = () => {
    this.#wasPressed = true;
    this.#hasBeenSeen ||= this.#controls.length > 1;
    this.#judge();
  };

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
    // The observer takes an invisible element for one in view.
    const isInvisible = (/** @type {Element | null} */ element) => element && getComputedStyle(element).visibility === 'hidden';
    const isInView = this.#hasBeenSeen && ![this.#frame, window.frameElement].some(isInvisible);
    if (isInView !== this.#isInView) this.#tell((this.#isInView = isInView));
  }
}
