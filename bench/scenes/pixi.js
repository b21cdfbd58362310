import { count, move, options, picture } from "./scene.js";

const { Application, Sprite, Texture } = window.PIXI;
const app = new Application();
await app.init({
  preference: options.get("renderer"),
  width: 800,
  height: 600,
  background: "#001022",
});
document.body.append(app.canvas);
const texture = Texture.from(picture());
const sprites = Array.from({ length: count }, () => new Sprite({ texture, anchor: 0.5 }));
app.stage.addChild(...sprites);
app.ticker.add(({ lastTime }) => {
  for (const [index, sprite] of sprites.entries()) move(sprite, index, lastTime / 1000);
  window.playableAt ??= performance.now();
});
