// Paints the reels that package film packs. Its Go types describe the data.

const MARK_COLOR = "#ff4fd8";
const SECONDS_A_MARK_SHOWS = 2.5;

function blobOf(base64) {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}

async function openReel(base64) {
  const reel = await new Response(blobOf(base64).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  await Promise.all(reel.pictures.map(async (picture) => {
    picture.bitmap = await createImageBitmap(blobOf(picture.file)).catch(() => null);
  }));
  return reel;
}

// Paints the frame that showed at a time, with the input up to then. The canvas gets that width, if it is not 0.
function paintFilm(canvas, width, reel, film, time) {
  const frame = film.frames.findLast((frame) => frame.time <= time) ?? film.frames[0];
  const scale = Math.min(width / frame.width || 1, 2560 / Math.max(frame.width, frame.height));
  canvas.width = Math.round(frame.width * scale); // this also resets the context
  canvas.height = Math.round(frame.height * scale);
  const context = canvas.getContext("2d", { alpha: false });
  context.scale(scale, scale);
  for (const index of frame.calls) {
    const [figure, ...transform] = reel.calls[index];
    context.save();
    paintFigure(context, reel, reel.figures[figure], transform, frame);
    context.restore();
  }
  const shown = film.inputs.filter((input) => input.time <= time && time - input.time < SECONDS_A_MARK_SHOWS);
  paintInputs(context, shown, time, frame.width / 560);
}

function paintFigure(context, reel, figure, transform, frame) {
  if (figure.clip) {
    const area = new Path2D();
    area.rect(...figure.clip);
    context.clip(area);
  }
  if (figure.clear) {
    context.fillStyle = figure.clear;
    context.fillRect(0, 0, frame.width, frame.height);
  }
  context.globalCompositeOperation = figure.blend ?? "source-over";
  context.transform(...transform);
  for (const part of figure.parts ?? []) {
    context.save();
    paintPart(context, reel, part);
    context.restore();
  }
}

function paintPart(context, reel, part) {
  const path = (part.path2D ??= new Path2D(reel.paths[part.path]));
  if (part.place) {
    const [x, y, slant] = part.place;
    context.transform(1, 0, -slant, 1, x, y);
  }
  context.fillStyle = context.strokeStyle = styleOf(context, reel, part);
  context.lineJoin = "round";
  if (!part.hairline) context.fill(path);
  if (part.hairline || part.spread) {
    const { a, b } = context.getTransform();
    context.lineWidth = part.spread ?? 1 / Math.hypot(a, b);
    context.stroke(path);
  }
}

function styleOf(context, reel, part) {
  if (part.fade) {
    const gradient = context.createLinearGradient(...part.fade.line);
    gradient.addColorStop(0, part.color);
    gradient.addColorStop(1, part.fade.color);
    return gradient;
  }
  if (!part.texture) return part.color;
  const picture = reel.pictures[part.texture.picture];
  if (!picture.bitmap) return "transparent";
  const { bitmap, width, height } = picture;
  const repeat = part.texture.repeated ? "repeat" : "no-repeat";
  const pattern = context.createPattern(tinted(picture, part.color.slice(0, 7)), repeat);
  pattern.setTransform(new DOMMatrix(part.texture.matrix).scale(width / bitmap.width, height / bitmap.height));
  context.globalAlpha = parseInt(part.color.slice(7), 16) / 255;
  context.imageSmoothingEnabled = part.texture.smooth || bitmap.width < width;
  return pattern;
}

// Multiplies a picture by a colour, and keeps the last few results.
function tinted(picture, color) {
  if (color === "#ffffff") return picture.bitmap;
  if (!picture.tints || picture.tints.size > 16) picture.tints = new Map();
  if (!picture.tints.has(color)) {
    const { width, height } = picture.bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(picture.bitmap, 0, 0);
    context.globalCompositeOperation = "multiply";
    context.fillStyle = color;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "destination-in";
    context.drawImage(picture.bitmap, 0, 0);
    picture.tints.set(color, context.canvas);
  }
  return picture.tints.get(color);
}

// A click is a diamond that shrinks onto its place, and a key is a label. Unit is about one pixel of the page.
function paintInputs(context, inputs, time, unit) {
  context.strokeStyle = MARK_COLOR;
  context.lineWidth = 1.5 * unit;
  for (const { x, y, time: clicked } of inputs.filter((input) => !input.name)) {
    const radius = unit * Math.max(16, 30 - 100 * (time - clicked));
    context.stroke(new Path2D(`M${x - radius} ${y} ${x} ${y - radius} ${x + radius} ${y} ${x} ${y + radius}Z`));
  }
  const key = inputs.findLast((input) => input.name);
  if (!key) return;
  context.font = `600 ${14 * unit}px system-ui, sans-serif`;
  const width = context.measureText(key.name).width + 20 * unit;
  const left = 280 * unit - width / 2;
  context.fillStyle = MARK_COLOR;
  context.fillRect(left, 8 * unit, width, 24 * unit);
  context.fillStyle = "#000";
  context.fillText(key.name, left + 10 * unit, 25 * unit);
}
