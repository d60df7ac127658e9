//! QR codes.

use std::fmt::Write;

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};

/// Scanners need this many blank modules around the code.
const MARGIN: i32 = 4;

pub const MOST_BYTES: usize = 2953;

/// None if the text is too long.
pub fn svg(text: &str) -> Option<String> {
    let mut work = vec![0; Version::MAX.buffer_len()];
    let mut modules = work.clone();
    work.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    let (least, most) = (Version::MIN, Version::MAX);
    let code = QrCode::encode_binary(
        &mut work,
        text.len(),
        &mut modules,
        QrCodeEcc::Low,
        least,
        most,
        None,
        true,
    );
    let code = code.ok()?;
    let side = code.size() + 2 * MARGIN;
    let mut svg = format!(
        "<svg viewBox=\"0 0 {side} {side}\" shape-rendering=\"crispEdges\">\
         <path fill=\"#fff\" d=\"M0 0H{side}V{side}H0\"/><path d=\""
    );
    for y in 0..side {
        for x in (0..side).filter(|&x| code.get_module(x - MARGIN, y - MARGIN)) {
            let _ = write!(svg, "M{x} {y}h1v1h-1");
        }
    }
    Some(svg + "\"/></svg>")
}

/// On its own, a picture needs its namespace.
pub fn as_file(svg: &str) -> String {
    svg.replacen("<svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"", 1)
}
