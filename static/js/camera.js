// The camera with which the teacher's desk reads hand-ins. No picture leaves the page.

/** @type {CanvasRenderingContext2D | null | undefined} */
let context;

/**
 * @param {HTMLVideoElement} video
 * @returns {Promise<void>}
 */
export async function startCamera(video) {
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720, facingMode: 'environment' } });
  // The teacher may have left while the browser asked.
  if (!video.isConnected) return stopCamera(video);
  video.muted = true;
  return video.play();
}

/**
 * @param {HTMLVideoElement} video
 * @returns {void}
 */
export function stopCamera(video) {
  if (video.srcObject instanceof MediaStream) for (const track of video.srcObject.getTracks()) track.stop();
}

/**
 * @param {HTMLVideoElement} video
 * @returns {boolean} False once it is stopped or unplugged.
 */
export function isFilming(video) {
  return video.srcObject instanceof MediaStream && video.srcObject.active;
}

/**
 * @param {HTMLVideoElement} video
 * @returns {ImageData | undefined}
 */
export function frameOf(video) {
  const { videoWidth: width, videoHeight: height } = video;
  context ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context || !width) return undefined;
  if (context.canvas.width !== width || context.canvas.height !== height) Object.assign(context.canvas, { width, height });
  context.drawImage(video, 0, 0);
  return context.getImageData(0, 0, width, height);
}
