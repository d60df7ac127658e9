// The element's entry point: <script type="module" src="petalogic.js">.

export { explain, generate, solve } from './js/api.js';
export { PetalogicGame } from './js/element.js';
