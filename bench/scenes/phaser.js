import { count, move, options, picture } from "./scene.js";

const { Phaser } = window;
let sprites = [];
new Phaser.Game({
  type: options.get("renderer") === "canvas" ? Phaser.CANVAS : Phaser.WEBGL,
  width: 800,
  height: 600,
  backgroundColor: "#001022",
  scene: {
    create() {
      this.textures.addCanvas("rock", picture());
      sprites = Array.from({ length: count }, () => this.add.image(0, 0, "rock"));
    },
    update(time) {
      for (const [index, sprite] of sprites.entries()) move(sprite, index, time / 1000);
      window.playableAt ??= performance.now();
    },
  },
});
