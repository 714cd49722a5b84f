//! SVG to pixels, in the browser's own fonts.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::document;
use super::files::{self, ObjectUrl};

pub const SVG: &str = "image/svg+xml";

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new((width, height): (u32, u32)) -> Result<Canvas, JsValue> {
        let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        element.set_width(width);
        element.set_height(height);
        let options = js_sys::JSON::parse(r#"{ "willReadFrequently": true }"#)?;
        let context = element.get_context_with_context_options("2d", &options)?;
        Ok(Canvas { context: context.ok_or(JsValue::NULL)?.unchecked_into(), element })
    }

    /// Over the whole canvas.
    pub async fn draw(&self, svg: &str) -> Result<(), JsValue> {
        let (url, image) =
            (ObjectUrl::of(&files::blob(svg.as_bytes(), SVG)?)?, HtmlImageElement::new()?);
        image.set_src(&url);
        JsFuture::from(image.decode()).await?;
        let (width, height) = (self.element.width().into(), self.element.height().into());
        self.context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> Result<Vec<u8>, JsValue> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Ok(self.context.get_image_data(0.0, 0.0, width, height)?.data().0)
    }

    pub async fn png(&self) -> Result<Blob, JsValue> {
        let encoded = Promise::new(&mut |resolve, reject| {
            if let Err(error) = self.element.to_blob(&resolve) {
                let _ = reject.call1(&JsValue::NULL, &error);
            }
        });
        JsFuture::from(encoded).await?.dyn_into()
    }
}
