//! Pictures against the square-by-square answers of the tiling.

mod common;

use common::{seeded, tilings};
use proptest::prelude::*;
use tromino_core::{
    Order, Size, Square, Tiling,
    picture::{Fill, Raster, Scene, Style, Subject, Theme, Viewport},
};

fn scenes(ks: std::ops::RangeInclusive<u32>) -> impl Strategy<Value = Scene> {
    (tilings(ks), any::<bool>(), any::<u64>()).prop_map(|(tiling, by_level, step)| Scene {
        tiling,
        order: if by_level { Order::Level } else { Order::Depth },
        step: step % (tiling.count() + 1),
    })
}

fn pixel(rgba: &[u8], side: u32, y: i64, x: i64) -> [u8; 4] {
    rgba.as_chunks().0[(y * i64::from(side) + x) as usize]
}

#[test]
fn touching_pieces_of_one_colour_have_paper_between_them() {
    let tiling = Tiling::new(2, Square { row: 3, col: 3 }).unwrap();
    let mut raster = Raster::default();
    let rgba = raster.paint(
        Subject::Scene(Scene::finished(tiling)),
        Viewport::whole(2, 40),
        Style::default(),
    );
    let (red, paper) = ([0xDD, 0x5B, 0x3C, 0xFF], [0xFF; 4]);
    // Down the second column: the corner piece, a gap, then two squares of the centre piece.
    assert_eq!([20, 40, 60, 80].map(|y| pixel(rgba, 160, y, 60)), [red, paper, red, red]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_square_in_view_has_its_pieces_colour(
        scene in scenes(1..=30), cell in 1..24u32, side in 1..120u32, anywhere: bool, pan: (u64, u64),
    ) {
        let Scene { tiling, order, step } = scene;
        let (size, whole) = (i64::from(cell), i64::from(cell) << tiling.k());
        let side = whole.min(side.into());
        // Half of the views are of the last piece placed, where the picture is least regular.
        let front = tiling.piece(step.max(1), order).unwrap().elbow;
        let offset = |square: u32, pan: u64| {
            let near = i64::from(square) * size - pan as i64 % side;
            (if anywhere { (pan >> 1) as i64 % whole } else { near }).clamp(0, whole - side)
        };
        let (top, left) = (offset(front.row, pan.0), offset(front.col, pan.1));
        let viewport = Viewport { width: side as u32, height: side as u32, cell, enlarged: 1, shift: 0, top, left };
        prop_assert!(viewport.fits(Size::of_k(tiling.k())));

        let mut raster = Raster::default();
        let rgba = raster.paint(Subject::Scene(scene), viewport, Style::default());
        let palette = Theme::Light.palette();
        let centres = |start: i64| (0..side).filter(move |at| (start + at) % size == size / 2);
        for (y, x) in centres(top).flat_map(|y| centres(left).map(move |x| (y, x))) {
            let square = Square { row: ((top + y) / size) as u32, col: ((left + x) / size) as u32 };
            let expected = match tiling.piece_at(square).unwrap() {
                None => palette.ink,
                Some(_) if tiling.number_at(square, order).unwrap() > step => palette.paper,
                Some(piece) => palette.gaps[piece.gap as usize],
            };
            prop_assert_eq!(pixel(rgba, viewport.width, y, x), expected.rgba());
        }
    }

    #[test]
    fn a_coarse_l_is_as_full_as_its_real_pieces(scene in scenes(2..=6), shift in 1..4u32) {
        let Scene { tiling, order, step } = scene;
        let shift = shift.min(tiling.k() - 1);
        let viewport = Viewport { shift, ..Viewport::whole(tiling.k() - shift, 1) };
        let mut placed = vec![0; (viewport.width as usize).pow(2)];
        let index = |cell: Square| (cell.row * viewport.width + cell.col) as usize;
        let block = |s: Square| Square { row: s.row >> shift, col: s.col >> shift };
        for square in tiling.pieces(order).take(step as usize).flat_map(|piece| piece.squares()) {
            placed[index(block(square))] += 1;
        }
        placed[index(block(tiling.defect()))] = 0;

        let mut raster = Raster::default();
        let rgba = raster.paint(Subject::Scene(scene), viewport, Style::default()).as_chunks().0;
        for mark in scene.marks(viewport) {
            let cells = mark.tromino.squares().map(index);
            let squares: u32 = cells.iter().map(|&cell| std::mem::take(&mut placed[cell])).sum();
            prop_assert!(squares > 0);
            prop_assert_eq!(mark.fill == Fill::Solid, squares == 3 << (2 * shift));
            let colour = Style::default().colour_of(mark).unwrap().rgba();
            prop_assert_eq!(cells.map(|cell| rgba[cell]), [colour; 3]);
        }
        prop_assert!(placed.iter().all(|&squares| squares == 0), "a started L has no mark");
    }
}
