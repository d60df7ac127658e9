/** What an inline SVG looks like at 700 pixels a side: its RGBA bytes, width and height. */
export async function pixelsOf(svg) {
  const side = 700;
  const greys = await svg.evaluate(async (element, size) => {
    const image = new Image(size, size);
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(element))}`;
    await image.decode();
    const context = new OffscreenCanvas(size, size).getContext('2d');
    context.drawImage(image, 0, 0, size, size);
    return Array.from(context.getImageData(0, 0, size, size).data.filter((_, index) => index % 4 === 0), (red) => (red > 127 ? 1 : 0)).join('');
  }, side);
  return [Uint8ClampedArray.from({ length: 4 * side * side }, (_, index) => 255 * greys[index >> 2]), side, side];
}
