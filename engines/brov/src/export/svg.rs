//! Drawings as SVG: paths and linear gradients only.

use crate::colour::Rgba;
use crate::figure::{Drawing, Paint, Path, Point, Shape, points_of};

#[derive(Default)]
pub struct Svg {
    elements: Vec<String>,
    /// The contents of each `linearGradient`.
    gradients: Vec<String>,
    masks: Vec<String>,
}

impl Svg {
    pub fn element(&mut self, element: String) {
        self.elements.push(element);
    }

    pub fn rectangle(&mut self, [x, y, width, height]: [f64; 4], corner: f64, fill: &str) {
        let size = format!(r#"width="{width}" height="{height}" rx="{corner}""#);
        self.element(format!(r#"<rect x="{x}" y="{y}" {size} fill="{fill}"/>"#));
    }

    /// The text is one of our own names, so it needs no escaping.
    pub fn label(&mut self, text: &str, [x, y]: Point, anchor: &str, size: u32) {
        let font = format!(r##"font-family="sans-serif" font-size="{size}" fill="#AEB4BF""##);
        self.element(format!(
            r#"<text x="{x}" y="{y}" text-anchor="{anchor}" {font}>{text}</text>"#
        ));
    }

    /// A drawing with R `radius` long, about `centre`.
    pub fn place(&mut self, drawing: &Drawing, [x, y]: Point, radius: f64) {
        self.element(format!(r#"<g transform="translate({x} {y:.2}) scale({radius:.2})">"#));
        self.masks.push(path_data(&drawing.mask));
        drawing.shapes.iter().for_each(|shape| self.shape(shape));
        self.element("</g>".into());
    }

    pub fn layers(&mut self, drawing: &Drawing) {
        self.masks.push(path_data(&drawing.mask));
        for layer in drawing.shapes.chunk_by(|one, next| one.layer == next.layer) {
            self.element(format!(r#"<g id="{}">"#, layer[0].layer));
            layer.iter().for_each(|shape| self.shape(shape));
            self.element("</g>".into());
        }
    }

    fn shape(&mut self, shape: &Shape) {
        let fill = shape.fill.map_or_else(|| r#"fill="none""#.into(), |paint| self.fill(paint));
        let mut attributes = vec![fill];
        if let Some(Paint(top, _)) = shape.stroke {
            attributes.push(colour("stroke", "stroke-opacity", top));
            attributes.push(format!(r#"stroke-width="{:.3}""#, shape.width));
        }
        if shape.opacity < 1.0 {
            attributes.push(format!(r#"opacity="{:.2}""#, shape.opacity));
        }
        if shape.clipped {
            attributes.push(format!(r#"clip-path="url(#mask-{})""#, self.masks.len() - 1));
        }
        self.element(format!(r#"<path {} d="{}"/>"#, attributes.join(" "), path_data(&shape.path)));
    }

    fn fill(&mut self, Paint(top, bottom): Paint) -> String {
        if top == bottom {
            return colour("fill", "fill-opacity", top);
        }
        let [top, bottom] = [top, bottom].map(|rgba| colour("stop-color", "stop-opacity", rgba));
        let stops = format!(r#"<stop offset="0" {top}/><stop offset="1" {bottom}/>"#);
        let index = self.gradients.iter().position(|known| *known == stops).unwrap_or_else(|| {
            self.gradients.push(stops);
            self.gradients.len() - 1
        });
        format!(r#"fill="url(#paint-{index})""#)
    }

    pub fn finish(self, view_box: [f64; 4], [width, height]: Point) -> String {
        let view_box = view_box.map(|number| number.to_string()).join(" ");
        let size = format!(r#"viewBox="{view_box}" width="{width}" height="{height}""#);
        let strokes = r#"stroke-linecap="round" stroke-linejoin="round""#;
        let mut lines =
            vec![format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {strokes}>"#)];
        lines.push("<defs>".into());
        for (index, stops) in self.gradients.iter().enumerate() {
            let id = format!("paint-{index}");
            lines.push(format!(
                r#"<linearGradient id="{id}" x2="0" y2="1">{stops}</linearGradient>"#
            ));
        }
        for (index, data) in self.masks.iter().enumerate() {
            lines.push(format!(r#"<clipPath id="mask-{index}"><path d="{data}"/></clipPath>"#));
        }
        lines.push("</defs>".into());
        lines.extend(self.elements);
        lines.join("\n") + "\n</svg>\n"
    }
}

fn colour(attribute: &str, opacity_attribute: &str, [red, green, blue, alpha]: Rgba) -> String {
    let digits = hex::encode_upper([red, green, blue].map(|channel| channel.round() as u8));
    let opacity = (alpha < 1.0).then(|| format!(r#" {opacity_attribute}="{alpha:.2}""#));
    format!(r##"{attribute}="#{digits}"{}"##, opacity.unwrap_or_default())
}

pub fn path_data(path: &Path) -> String {
    let mut points = path.points.iter().map(|[x, y]| format!("{x:.3} {y:.3}"));
    let command = |verb| {
        let arguments: Vec<_> = points.by_ref().take(points_of(verb)).collect();
        format!("{verb}{}", arguments.join(" "))
    };
    path.verbs.chars().map(command).collect()
}
