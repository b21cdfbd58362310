// `cargo xtask web` defines these.
declare const VERSION: string;
declare const FILES: string[];
