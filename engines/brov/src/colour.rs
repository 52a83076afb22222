/// Red, green and blue from 0 to 255, and opacity from 0 to 1.
pub type Rgba = [f64; 4];

/// Reads `#RRGGBB` or `#RRGGBBAA`.
pub fn parse_colour(text: &str) -> Result<Rgba, String> {
    let bytes = text.strip_prefix('#').and_then(|digits| hex::decode(digits).ok());
    match bytes.unwrap_or_default().into_iter().map(f64::from).collect::<Vec<_>>()[..] {
        [red, green, blue] => Ok([red, green, blue, 1.0]),
        [red, green, blue, alpha] => Ok([red, green, blue, alpha / 255.0]),
        _ => Err(format!("`{text}` is not a colour like #C49A6C")),
    }
}
