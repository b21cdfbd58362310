// What wasm-bindgen generates from `crates/web`.
declare module "nearmiss-bindings" {
  export default function init(options: { module_or_path: Response }): Promise<unknown>;
  export function preload(): void;
  export function start(): void;
}
