use super::*;
use gridwright_base::Language;

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

fn scene(title: &str) -> Scene {
    let mut scene = Scene::new(400.0, 100.0, title);
    scene.fill_rect(Rect::new(0.0, 0.0, 20.0, 20.0), RED);
    scene.stroke_rect(Rect::new(30.0, 4.0, 20.0, 20.0), 4.0, BLUE);
    scene.raster(Rect::new(60.0, 0.0, 20.0, 20.0), 2, vec![RED, BLUE, BLUE, Color::BLACK]);
    let style =
        TextStyle { size: 20.0, face: Face::Bold, color: Color::BLACK, align: Align::Centre };
    scene.text(title, Point::new(200.0, 60.0), style);
    scene
}

#[test]
fn a_png_has_each_item_where_the_scene_put_it() {
    let bytes = scene("I").render(PictureFormat::Png, 2.0, Language::ENGLISH).unwrap();
    let image = tiny_skia::Pixmap::decode_png(&bytes).unwrap();
    let at = |x: u32, y: u32| {
        let pixel = image.pixel(2 * x, 2 * y).unwrap();
        Color { r: pixel.red(), g: pixel.green(), b: pixel.blue() }
    };
    assert_eq!((image.width(), image.height()), (800, 200));
    assert_eq!([at(10, 10), at(30, 14), at(40, 14)], [RED, BLUE, Color::WHITE]);
    assert_eq!([at(65, 5), at(75, 5), at(75, 15)], [RED, BLUE, Color::BLACK]);
    assert_eq!([at(200, 54), at(200, 66), at(200, 69)], [Color::BLACK, Color::BLACK, Color::WHITE]);
}

#[test]
fn markup_in_a_title_stays_text() {
    let bytes = scene("<script>\"&\0").render(PictureFormat::Svg, 1.0, Language::ENGLISH).unwrap();
    let svg = String::from_utf8(bytes).unwrap();
    assert!(svg.contains("<title>&lt;script&gt;&quot;&amp; </title>") && !svg.contains("<script"));
}

#[test]
fn a_pdf_has_a_page_for_each_scene_and_a_subset_of_the_font() {
    let alphabet: String = ('!'..'\u{250}').collect();
    let bytes = pdf([scene("one"), scene(&alphabet), scene("")], Language::ENGLISH).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(bytes.len() < Face::Bold.data().len() / 8);
    assert!(
        text.contains("/Count 3")
            && text.contains("/Title (one)")
            && text.contains("+DejaVuSans-Bold")
    );
}

#[test]
fn numbers_keep_their_order_in_right_to_left_text() {
    let style = TextStyle { size: 10.0, face: Face::Regular, color: RED, align: Align::Left };
    let mut typesetter = font::Typesetter::default();
    let glyphs = typesetter.set("אב 12", Point::new(0.0, 0.0), style);
    assert_eq!(glyphs.map(|placed| placed.character).collect::<String>(), "12 בא");
    assert_eq!(missing_glyph("Ωж数", Face::Bold), Some('数'));
}

#[test]
fn an_oversized_png_is_refused() {
    let error =
        Scene::new(1e5, 1e5, "").render(PictureFormat::Png, 1.0, Language::ENGLISH).unwrap_err();
    assert_eq!(error.kind(), gridwright_base::ErrorKind::Limit);
}
