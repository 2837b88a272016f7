//! The browser's door to the other crates. It converts values and holds no logic.
//!
//! Each program in `bin/` becomes one WebAssembly module, and this file is what they share.
//! Arguments and results are plain JavaScript data, and tsify writes their TypeScript types.
//! A bad argument throws a `TypeError` or a `RangeError`.

#![allow(missing_docs, reason = "the crate serves the page, and is no public API")]

use std::fmt::Display;

use js_sys::{RangeError, Reflect, TypeError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::{Serializer, from_value};
use tromino_core::{Order, Square, Tiling, picture};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, JsValue>;

pub fn out_of_range(message: impl Display) -> JsValue {
    RangeError::new(&message.to_string()).into()
}

/// A `u64` becomes a `bigint`, and a field that is `None` becomes `null`.
pub fn plain<T: Serialize + Tsify>(value: T) -> Result<Ts<T>> {
    const SERIALIZER: Serializer = Serializer::new()
        .serialize_large_number_types_as_bigints(true)
        .serialize_missing_as_null(true);
    Ok(Ts::new_unchecked(value.serialize(&SERIALIZER)?))
}

pub fn list<T: Serialize + Tsify>(values: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>> {
    values.into_iter().map(plain).collect()
}

pub fn read<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T> {
    from_value(value.into()).map_err(|cause| TypeError::new(&cause.to_string()).into())
}

/// Takes a `bigint`, or a `number` that is exactly a whole number. The npm package's arguments
/// come this way, since wasm-bindgen would wrap a number that does not fit.
pub fn whole<T: TryFrom<u64>>(name: &str, value: &JsValue) -> Result<T> {
    if !value.is_bigint() && value.as_f64().is_none() {
        return Err(TypeError::new(&format!("{name} must be a number")).into());
    }
    from_value::<u64>(value.clone()).ok().and_then(|n| n.try_into().ok()).ok_or_else(|| {
        let shown = String::from(js_sys::Array::of1(value).join(""));
        out_of_range(format_args!("{name} is {shown}, which is not a whole number in range"))
    })
}

fn field(object: &JsValue, name: &str) -> Result<JsValue> {
    Reflect::get(object, &name.into())
}

pub fn square(value: Ts<Square>) -> Result<Square> {
    let coordinate = |name| whole(name, &field(&value.js_value(), name)?);
    Ok(Square { row: coordinate("row")?, col: coordinate("col")? })
}

pub fn tiling(board: Ts<Board>) -> Result<Tiling> {
    let board = board.into();
    let k = whole("k", &field(&board, "k")?)?;
    Board { k, defect: square(Ts::new_unchecked(field(&board, "defect")?))? }.tiling()
}

/// A board of 2^k × 2^k squares.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Board {
    k: u32,
    defect: Square,
}

impl Board {
    pub fn tiling(self) -> Result<Tiling> {
        Tiling::new(self.k, self.defect).map_err(out_of_range)
    }
}

impl From<Tiling> for Board {
    fn from(tiling: Tiling) -> Self {
        Self { k: tiling.k(), defect: tiling.defect() }
    }
}

/// A board after `step` of the recursion's pieces.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Scene {
    board: Board,
    order: Order,
    step: u64,
}

impl Scene {
    pub fn checked(self) -> Result<picture::Scene> {
        Ok(picture::Scene { tiling: self.board.tiling()?, order: self.order, step: self.step })
    }
}
