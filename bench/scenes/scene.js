// The scene of `crates/web/src/screens/sprites.rs`, for the engines.
export const options = new URLSearchParams(location.search);
export const count = Number(options.get("count"));

export function picture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 24 });
  const context = canvas.getContext("2d");
  context.translate(12, 12);
  context.fillStyle = "#ff8a5c";
  context.fill(new Path2D("M12 0 4 11-10 7-10-7 4-11z"));
  context.fillStyle = "#ffd24a";
  context.fill(new Path2D("M12 0 4 11 0 0z"));
  return canvas;
}

export function move(sprite, index, seconds) {
  sprite.x = (index * 37 + seconds * (40 + (index % 90))) % 800;
  sprite.y = (index * 91 + seconds * (30 + (index % 70))) % 600;
  sprite.rotation = index + seconds * (1 + (index % 3));
  sprite.alpha = 0.7;
}
