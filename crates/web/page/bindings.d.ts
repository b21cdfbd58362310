// What wasm-bindgen generates from `crates/web`.
declare module "nearmiss-bindings" {
  export default function init(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<WebAssembly.Exports>;
  export function start(started: (value: unknown) => void): void;
}
