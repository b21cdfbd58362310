//! Puts a module's functions in an order that compresses well.
//!
//! Brotli pays for how far back a repeat is, and changes its codes where the kind of bytes changes.
//! Both cost less when each function follows those that it is most like.

use anyhow::Result;
use std::{
    collections::{BTreeSet, HashMap},
    convert::Infallible,
};
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are as alike as their sets of runs of this many bytes.
const RUN: usize = 4;
/// How much likeness to a function counts, against likeness to the one placed after it.
const FADING: f32 = 0.6;

pub fn by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    if let TypeRef::Func(_) = import?.ty {
                        imported += 1;
                    }
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut indices: Vec<u32> = (0..imported + bodies.len() as u32).collect();
    for (new, &old) in (imported..).zip(&order) {
        indices[imported as usize + old] = new;
    }
    let mut reordered = Module::new();
    Reorder { order, indices }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// The indices of `bodies`, where each is the most like the last few of those that were left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut bodies_with: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (body, its_runs) in runs.iter().enumerate() {
        for run in its_runs {
            bodies_with.entry(run).or_default().push(body);
        }
    }

    let mut order = Vec::new();
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut likeness = vec![0.0_f32; bodies.len()];
    while let Some(&next) = left.iter().max_by(|&&a, &&b| likeness[a].total_cmp(&likeness[b])) {
        order.push(next);
        left.retain(|&body| body != next);
        let mut in_both = vec![0; bodies.len()];
        for run in &runs[next] {
            for &body in &bodies_with[run] {
                in_both[body] += 1;
            }
        }
        for &body in &left {
            let in_either = runs[next].len() + runs[body].len() - in_both[body];
            let share = in_both[body] as f32 / in_either.max(1) as f32;
            likeness[body] = likeness[body] * FADING + share;
        }
    }
    order
}

struct Reorder {
    /// The module's own functions, by their old places in the code section.
    order: Vec<usize>,
    /// The new index of every function, imported ones included, by its old one.
    indices: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.indices[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_follows_the_one_that_it_is_most_like() {
        let bodies: [&[u8]; 5] =
            [b"draw a rock", b"play a note", b"", b"play a tune", b"draw a ship"];
        assert_eq!(chain(&bodies), [4, 0, 3, 1, 2]);
    }
}
