//! Joins the splitter's pieces into one module for each file.
//!
//! The splitter has already given every function its slot in the first module's table, and all data
//! its address, so only functions and types need new numbers. A piece calls another through a
//! shim, which calls a slot of the table. Here the shims go, and the call becomes a direct one if
//! both pieces are in the same file.

use anyhow::{Result, bail, ensure};
use std::{
    collections::{BTreeMap, BTreeSet},
    convert::Infallible,
};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, ExportSection, FunctionSection,
    GlobalSection, ImportSection, Instruction, MemorySection, Module, StartSection, TableSection,
    TypeSection,
    reencode::{self, Reencode},
};
use wasmparser::{
    DataKind, ElementItems, ElementKind, FunctionBody, KnownCustom, Name,
    Operator::{CallIndirect, End, I32Const},
    Parser, Payload, TypeRef,
};

/// What a piece imports from: the first module's memory, table and stack pointer.
const FIRST_MODULE: &str = "__wasm_split";
const SHIM_SUFFIX: &str = " indirect_call_shim";

/// Only the first of `modules` may import functions, or have anything but functions and data.
pub fn join(modules: &[&[u8]]) -> Result<Vec<u8>> {
    let mut joined = Joined::default();
    for module in modules {
        joined.add(module)?;
    }
    joined.finish()
}

/// Where one module's functions and types begin, among those of the joined module.
#[derive(Clone, Copy)]
struct Offsets {
    functions: u32,
    types: u32,
}

impl Reencode for Offsets {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.functions + index)
    }

    fn type_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.types + index)
    }
}

#[derive(Default)]
struct Joined<'a> {
    types: TypeSection,
    imports: ImportSection,
    functions: FunctionSection,
    tables: TableSection,
    memories: MemorySection,
    globals: GlobalSection,
    exports: ExportSection,
    start: Option<u32>,
    elements: ElementSection,
    /// Each stretch of data, after its address.
    data: Vec<(i32, &'a [u8])>,
    bodies: Vec<(FunctionBody<'a>, Offsets)>,
    shims: BTreeSet<u32>,
    imported_functions: u32,
    /// Which of the first module's memory, table and stack pointer are already here, by name.
    in_scope: BTreeSet<&'a str>,
    /// The function in each slot of the table that these modules fill.
    slots: BTreeMap<i32, u32>,
}

impl<'a> Joined<'a> {
    fn add(&mut self, module: &'a [u8]) -> Result<()> {
        let mut offsets = Offsets {
            functions: self.imported_functions + self.functions.len(),
            types: self.types.len(),
        };
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::TypeSection(types) => {
                    offsets.parse_type_section(&mut self.types, types)?
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        self.add_import(import?, offsets)?;
                    }
                }
                Payload::FunctionSection(functions) => {
                    offsets.parse_function_section(&mut self.functions, functions)?;
                }
                Payload::TableSection(tables) => {
                    offsets.parse_table_section(&mut self.tables, tables)?;
                }
                Payload::MemorySection(memories) => {
                    offsets.parse_memory_section(&mut self.memories, memories)?;
                }
                Payload::GlobalSection(globals) => {
                    offsets.parse_global_section(&mut self.globals, globals)?;
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        self.add_export(export?, offsets)?;
                    }
                }
                Payload::StartSection { func, .. } => self.start = Some(offsets.functions + func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        self.add_element(element?, offsets)?;
                    }
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        self.add_data(segment?)?;
                    }
                }
                Payload::CodeSectionEntry(body) => self.bodies.push((body, offsets)),
                Payload::CustomSection(section) => {
                    if let KnownCustom::Name(names) = section.as_known() {
                        self.note_shims(names, offsets)?;
                    }
                }
                Payload::Version { .. }
                | Payload::DataCountSection { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::End(_) => {}
                other => bail!("cannot join a module with {other:?}"),
            }
        }
        Ok(())
    }

    fn add_import(&mut self, import: wasmparser::Import<'a>, mut offsets: Offsets) -> Result<()> {
        if let TypeRef::Func(_) = import.ty {
            ensure!(offsets.functions == 0, "a piece imports the function {}", import.name);
            self.imported_functions += 1;
        } else if import.module == FIRST_MODULE && !self.in_scope.insert(import.name) {
            return Ok(());
        }
        Ok(offsets.parse_import(&mut self.imports, import)?)
    }

    fn add_export(&mut self, export: wasmparser::Export<'a>, mut offsets: Offsets) -> Result<()> {
        // A piece has one memory, one table and one global, so its code calls each number 0.
        if export.index == 0 {
            self.in_scope.insert(export.name);
        }
        Ok(offsets.parse_export(&mut self.exports, export)?)
    }

    fn add_element(&mut self, element: wasmparser::Element, mut offsets: Offsets) -> Result<()> {
        // The other kind only writes null to the slots that the splitter keeps for pieces.
        let ElementItems::Functions(functions) = element.items.clone() else { return Ok(()) };
        let ElementKind::Active { offset_expr, .. } = &element.kind else {
            bail!("some functions have no slots in the table");
        };
        if functions.count() == 0 {
            return Ok(());
        }
        for (slot, function) in (constant(offset_expr)?..).zip(functions) {
            self.slots.insert(slot, offsets.functions + function?);
        }
        Ok(offsets.parse_element(&mut self.elements, element)?)
    }

    fn add_data(&mut self, segment: wasmparser::Data<'a>) -> Result<()> {
        let DataKind::Active { offset_expr, .. } = &segment.kind else {
            bail!("some data has no address");
        };
        if !segment.data.is_empty() {
            self.data.push((constant(offset_expr)?, segment.data));
        }
        Ok(())
    }

    fn note_shims(&mut self, names: wasmparser::NameSectionReader, offsets: Offsets) -> Result<()> {
        for kind in names {
            let Name::Function(functions) = kind? else { continue };
            for function in functions {
                let function = function?;
                if function.name.ends_with(SHIM_SUFFIX) {
                    self.shims.insert(offsets.functions + function.index);
                }
            }
        }
        Ok(())
    }

    /// What a call to `shim` comes to.
    fn without_shim(&self, shim: u32) -> Result<Vec<Instruction<'static>>> {
        let (body, offsets) = &self.bodies[(shim - self.imported_functions) as usize];
        let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        let [.., I32Const { value: slot }, CallIndirect { type_index, .. }, End] = operators[..]
        else {
            bail!("a shim does not end in a call through the table");
        };
        if let Some(&function) = self.slots.get(&slot) {
            return Ok(vec![Instruction::Call(function)]);
        }
        let type_index = offsets.types + type_index;
        let call = Instruction::CallIndirect { type_index, table_index: 0 };
        Ok(vec![Instruction::I32Const(slot), call])
    }

    fn code(&self) -> Result<CodeSection> {
        let mut code = CodeSection::new();
        for (body, offsets) in &self.bodies {
            let mut offsets = *offsets;
            let mut function = offsets.new_function_with_parsed_locals(body)?;
            for operator in body.get_operators_reader()? {
                let instruction = offsets.instruction(operator?)?;
                if let Instruction::Call(callee) = instruction
                    && self.shims.contains(&callee)
                {
                    for instruction in self.without_shim(callee)? {
                        function.instruction(&instruction);
                    }
                } else {
                    function.instruction(&instruction);
                }
            }
            code.function(&function);
        }
        Ok(code)
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        // In the order of their addresses, text is beside text and numbers beside numbers.
        self.data.sort();
        let mut data = DataSection::new();
        for &(address, bytes) in &self.data {
            data.active(0, &ConstExpr::i32_const(address), bytes.iter().copied());
        }

        let mut module = Module::new();
        module.section(&self.types).section(&self.imports).section(&self.functions);
        module.section(&self.tables).section(&self.memories).section(&self.globals);
        module.section(&self.exports);
        if let Some(function_index) = self.start {
            module.section(&StartSection { function_index });
        }
        module.section(&self.elements).section(&self.code()?).section(&data);
        Ok(module.finish())
    }
}

fn constant(expression: &wasmparser::ConstExpr) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        I32Const { value } => Ok(value),
        other => bail!("{other:?} is not a fixed address or slot"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_encoder::{Elements, Function, NameMap, NameSection, RefType, TableType};
    use wasmparser::Operator::Call;

    /// A piece whose one function is in `slot`, and calls through a shim the one in `calls`.
    fn piece(slot: i32, calls: i32) -> Vec<u8> {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        let table = TableType {
            element_type: RefType::FUNCREF,
            table64: false,
            minimum: 10,
            maximum: None,
            shared: false,
        };
        let mut elements = ElementSection::new();
        elements.active(None, &ConstExpr::i32_const(slot), Elements::Functions([0][..].into()));
        let mut caller = Function::new([]);
        let mut shim = Function::new([]);
        caller.instructions().call(1).end();
        shim.instructions().i32_const(calls).call_indirect(0, 0).end();
        let mut names = NameSection::new();
        let mut function_names = NameMap::new();
        function_names.append(1, &format!("callee{SHIM_SUFFIX}"));
        names.functions(&function_names);

        let mut module = Module::new();
        module.section(&types);
        module.section(ImportSection::new().import(FIRST_MODULE, "table", table));
        module.section(FunctionSection::new().function(0).function(0));
        module.section(&elements);
        module.section(CodeSection::new().function(&caller).function(&shim));
        module.section(&names);
        module.finish()
    }

    #[test]
    fn a_call_is_direct_within_a_file_and_goes_through_the_table_to_another() {
        let joined = join(&[&piece(1, 2), &piece(2, 9)]).unwrap();

        assert_eq!(walrus::Module::from_buffer(&joined).unwrap().imports.iter().count(), 1);
        let mut bodies: Vec<Vec<_>> = Vec::new();
        for payload in Parser::new(0).parse_all(&joined) {
            if let Payload::CodeSectionEntry(body) = payload.unwrap() {
                let operators = body.get_operators_reader().unwrap();
                bodies.push(operators.into_iter().map(Result::unwrap).collect());
            }
        }
        assert_eq!(bodies[0], [Call { function_index: 2 }, End]);
        let through_the_table = CallIndirect { type_index: 1, table_index: 0 };
        assert_eq!(bodies[2], [I32Const { value: 9 }, through_the_table, End]);
    }
}
