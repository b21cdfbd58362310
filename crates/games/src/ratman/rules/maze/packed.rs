//! A maze as bytes: packed, as a run carries it, and sealed with its name, as a link does.

use super::{Brush, Maze, Tile};
use nearmiss_sim::{
    IVec2, ivec2,
    sealed::{self, Format, Unreadable},
};

pub const FORMAT: Format = Format { magic: *b"NMM", version: 1, max_bytes: 2048 };
/// What comes before a maze's text in a link.
pub const LINK_PREFIX: &str = "#/editor/";

/// Tiles are digits in base 5, of which a byte holds three.
const TILES_A_BYTE: usize = 3;
const BASE: u8 = Tile::ALL.len() as u8;
const NO_RAT: IVec2 = ivec2(255, 255);

impl Maze {
    /// The form of `Setup::level`: the size, the tiles, the rat and the cats, without the name.
    /// Equal drawings pack to equal bytes, so these can key a best score.
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes = vec![self.size.x as u8, self.size.y as u8];
        for tiles in self.tiles.chunks(TILES_A_BYTE) {
            bytes.push(tiles.iter().rfold(0, |byte, &tile| byte * BASE + tile as u8));
        }
        for cell in [self.rat.unwrap_or(NO_RAT)].iter().chain(&self.cats) {
            bytes.extend([cell.x as u8, cell.y as u8]);
        }
        bytes
    }

    /// `None` unless `bytes` are just what [`Maze::pack`] gives. The maze may be a draft.
    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let pair = |&[x, y]: &[u8; 2]| ivec2(x.into(), y.into());
        let (size, rest) = bytes.split_first_chunk()?;
        let mut maze = Self::filled(pair(size), Tile::Wall);
        let (tiles, animals) = rest.split_at_checked(maze.tiles.len().div_ceil(TILES_A_BYTE))?;
        for (tiles, &byte) in maze.tiles.chunks_mut(TILES_A_BYTE).zip(tiles) {
            let mut digits = byte;
            for tile in tiles {
                *tile = Tile::ALL[usize::from(digits % BASE)];
                digits /= BASE;
            }
        }
        for (index, cell) in animals.as_chunks().0.iter().enumerate() {
            maze.paint(pair(cell), if index == 0 { Brush::Rat } else { Brush::Cat });
        }
        (maze.pack() == bytes).then_some(maze)
    }

    /// The maze and its name, with a version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(&(&self.name, self.pack()))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (name, packed): (String, Vec<u8>) = FORMAT.open(bytes)?.read()?;
        let mut maze = Self::unpack(&packed).ok_or(Unreadable::Altered)?;
        maze.set_name(&name);
        Ok(maze)
    }

    /// The fragment that opens this maze in the editor.
    pub fn to_link(&self) -> String {
        format!("{LINK_PREFIX}{}", sealed::to_text(&self.to_bytes()))
    }

    /// Reads a fragment or a whole URL as people paste it.
    pub fn from_link(link: &str) -> Result<Self, Unreadable> {
        Self::from_bytes(&FORMAT.read_link(LINK_PREFIX, link)?)
    }
}
