//! Marks the code that is downloaded apart.
//!
//! The first download has what it takes to begin playing. In a split build, whatever is reached
//! only through a function in `parts!` is a download of its own, under the name before the colon.
//! Such a function is `async`, and fails if its part cannot be had.

macro_rules! parts {
    ($($part:ident: $visibility:vis fn $name:ident($($argument:ident: $kind:ty),*) -> $output:ty { $body:expr })*) => {$(
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $visibility fn $name($($argument: $kind),*) -> Result<$output, nearmiss_games::NotLoaded> {
            Ok($body)
        }
        #[cfg(not(feature = "split"))]
        $visibility async fn $name($($argument: $kind),*) -> Result<$output, nearmiss_games::NotLoaded> {
            Ok($body)
        }
    )*};
}
