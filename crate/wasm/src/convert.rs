//! Between JavaScript values and Rust's. wasm-bindgen would wrap a number that does not fit, so
//! every argument arrives as a `JsValue` and is checked here.

use std::fmt::Display;

use js_sys::{RangeError, Reflect, TypeError};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::{Serializer, from_value};
use tromino_core::{Order, Square, Tiling, picture::Scene};
use wasm_bindgen::JsValue;

pub type Result<T = JsValue> = std::result::Result<T, JsValue>;

pub fn out_of_range(message: impl Display) -> JsValue {
    RangeError::new(&message.to_string()).into()
}

/// A `u64` becomes a `bigint`, and `None` becomes `null`.
pub fn plain(value: impl Serialize) -> Result {
    const SERIALIZER: Serializer = Serializer::new()
        .serialize_large_number_types_as_bigints(true)
        .serialize_missing_as_null(true);
    Ok(value.serialize(&SERIALIZER)?)
}

pub fn read<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    from_value(value.clone()).map_err(|cause| TypeError::new(&format!("{name}: {cause}")).into())
}

/// Takes a `bigint`, or a `number` that is exactly a whole number.
pub fn whole<T: TryFrom<u64>>(name: &str, value: &JsValue) -> Result<T> {
    if !value.is_bigint() && value.as_f64().is_none() {
        return Err(TypeError::new(&format!("{name} must be a number")).into());
    }
    from_value::<u64>(value.clone()).ok().and_then(|n| n.try_into().ok()).ok_or_else(|| {
        let shown = String::from(js_sys::Array::of1(value).join(""));
        out_of_range(format_args!("{name} is {shown}, which is not a whole number in range"))
    })
}

fn field(object: &JsValue, name: &str) -> Result {
    Reflect::get(object, &name.into())
}

pub fn square(value: &JsValue) -> Result<Square> {
    let place = |name| whole(name, &field(value, name)?);
    Ok(Square { row: place("row")?, col: place("col")? })
}

/// From `{ k, defect }`.
pub fn tiling(board: &JsValue) -> Result<Tiling> {
    Tiling::new(whole("k", &field(board, "k")?)?, square(&field(board, "defect")?)?)
        .map_err(out_of_range)
}

pub fn order(value: &JsValue) -> Result<Order> {
    read("order", value)
}

/// From `{ board, order, step }`.
pub fn scene(value: &JsValue) -> Result<Scene> {
    Ok(Scene {
        tiling: tiling(&field(value, "board")?)?,
        order: order(&field(value, "order")?)?,
        step: whole("step", &field(value, "step")?)?,
    })
}
