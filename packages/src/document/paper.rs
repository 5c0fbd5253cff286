//! Statements on pages of A4.

use super::Document;
use gridwright_base::Error;
use gridwright_picture::{Align, Color, Face, Point, Rect, Scene, Span, TextStyle, pdf};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

const PAGE: Rect = Rect::new(0.0, 0.0, 595.0, 842.0);
const MARGIN: f32 = 60.0;
const WIDTH: f32 = PAGE.width - 2.0 * MARGIN;
const BODY: TextStyle =
    TextStyle { size: 10.0, face: Face::Regular, color: Color::BLACK, align: Align::Left };
const GAP: f32 = 7.0;
/// An input and its output stand side by side, each in a column of this width.
const COLUMN: f32 = (WIDTH - 2.0 * GAP) / 2.0;
const INDENT: f32 = 14.0;
const FIGURE_SCALE: f32 = 0.75;

/// What no page break may part.
struct Block {
    scene: Scene,
    flow: Flow,
}

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Free,
    /// It must be on the page of the next block, as a heading must.
    Leads,
    /// It opens a page, and leads.
    Title,
}

impl Document {
    /// Sets what [`Document::latex`] converts, bold text, and blocks of code. Those come in pairs,
    /// each under a label.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        let mut pages = Vec::new();
        let mut top = f32::INFINITY;
        let mut blocks = self.blocks().into_iter().peekable();
        while blocks.peek().is_some() {
            let mut group: Vec<Block> =
                std::iter::from_fn(|| blocks.next_if(|it| it.flow != Flow::Free)).collect();
            group.extend(blocks.next());
            let height: f32 = group.iter().map(|block| block.scene.height() + GAP).sum();
            if group[0].flow == Flow::Title || top + height > PAGE.height - MARGIN {
                let mut page = Scene::new(PAGE.width, PAGE.height, self.title());
                let foot = Point::new(PAGE.width / 2.0, PAGE.height - MARGIN / 2.0);
                page.text(
                    (pages.len() + 1).to_string(),
                    foot,
                    TextStyle { align: Align::Centre, ..BODY },
                );
                pages.push(page);
                top = MARGIN;
            }
            let page = pages.last_mut().expect("the first group opens a page");
            for Block { scene, .. } in group {
                let origin = Point::new(MARGIN, top);
                top += scene.height() + GAP;
                page.place(scene, origin, 1.0);
            }
        }
        pdf(pages, self.language)
    }

    fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::<Block>::new();
        let mut left_column = None;
        let mut spans = Vec::<Span>::new();
        let mut face = Face::Regular;
        for event in Parser::new(&self.markdown) {
            let (scene, flow) = match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    (centred((self.figure(&dest_url).draw)(self.language)), Flow::Leads)
                }
                Event::End(TagEnd::Image) => {
                    let style = TextStyle {
                        size: 8.5,
                        color: Color::hex(0x50555c),
                        align: Align::Centre,
                        ..BODY
                    };
                    (Scene::paragraph(&spans, WIDTH, style), Flow::Free)
                }
                Event::End(TagEnd::Heading(level)) => {
                    let is_title = level == HeadingLevel::H1;
                    let style = TextStyle { size: if is_title { 20.0 } else { 13.0 }, ..BODY };
                    let heading = indented(Scene::paragraph(&spans, WIDTH, style), 0.0, GAP);
                    (heading, if is_title { Flow::Title } else { Flow::Leads })
                }
                Event::End(TagEnd::Paragraph) if !spans.is_empty() => {
                    (Scene::paragraph(&spans, WIDTH, BODY), Flow::Free)
                }
                Event::End(TagEnd::Item) => {
                    let mut item =
                        indented(Scene::paragraph(&spans, WIDTH - INDENT, BODY), INDENT, 0.0);
                    item.text("•", Point::new(3.0, 0.7 * BODY.size), BODY);
                    (item, Flow::Leads)
                }
                // A list stays whole, and with the sentence that introduces it.
                Event::Start(Tag::List(_)) => {
                    blocks.last_mut().expect("a title comes first").flow = Flow::Leads;
                    continue;
                }
                Event::End(TagEnd::List(_)) => {
                    blocks.last_mut().expect("a list has items").flow = Flow::Free;
                    continue;
                }
                Event::End(TagEnd::CodeBlock) => {
                    let text: String = spans.drain(..).map(|span| span.text).collect();
                    let column = labelled_code(blocks.pop().expect("it has a label").scene, &text);
                    let Some(left) = left_column.take() else {
                        left_column = Some(column);
                        continue;
                    };
                    (side_by_side(left, column), Flow::Free)
                }
                inline => {
                    match inline {
                        Event::Start(Tag::Heading { .. } | Tag::Strong) => face = Face::Bold,
                        Event::End(TagEnd::Strong) => face = Face::Regular,
                        Event::Text(text) => spans.push(Span { text: text.into_string(), face }),
                        Event::Code(text) => {
                            spans.push(Span { text: text.into_string(), face: Face::Mono })
                        }
                        Event::SoftBreak => spans.push(Span { text: " ".into(), face }),
                        _ => {}
                    }
                    continue;
                }
            };
            blocks.push(Block { scene, flow });
            spans = Vec::new();
            face = Face::Regular;
        }
        blocks
    }
}

fn indented(inner: Scene, left: f32, top: f32) -> Scene {
    let mut scene = Scene::new(WIDTH, top + inner.height(), "");
    scene.place(inner, Point::new(left, top), 1.0);
    scene
}

fn centred(figure: Scene) -> Scene {
    let scale = FIGURE_SCALE.min(WIDTH / figure.width());
    let mut scene = Scene::new(WIDTH, scale * figure.height(), "");
    let origin = Point::new((WIDTH - scale * figure.width()) / 2.0, 0.0);
    scene.place(figure, origin, scale);
    scene
}

fn side_by_side(left: Scene, right: Scene) -> Scene {
    let mut scene = Scene::new(WIDTH, left.height().max(right.height()), "");
    scene.place(left, Point::new(0.0, 0.0), 1.0);
    scene.place(right, Point::new(WIDTH - COLUMN, 0.0), 1.0);
    scene
}

fn labelled_code(label: Scene, text: &str) -> Scene {
    const LINE: f32 = 12.0;
    let height = text.lines().count() as f32 * LINE + GAP;
    let top = label.height() + GAP / 2.0;
    let mut scene = Scene::new(WIDTH, top + height, "");
    scene.place(label, Point::new(0.0, 0.0), 1.0);
    scene.fill_rect(Rect::new(0.0, top, COLUMN, height), Color::hex(0xf1f2f4));
    for (index, line) in text.lines().enumerate() {
        let anchor = Point::new(GAP, top + GAP / 2.0 + (index as f32 + 0.5) * LINE);
        scene.text(line, anchor, TextStyle { face: Face::Mono, ..BODY });
    }
    scene
}
