//! `gridwright class handout`.

use crate::choices::Lang;
use crate::contest_terms::TermFlags;
use crate::export::medium_of;
use crate::overwrite::Overwrite;
use crate::report::{Outcome, Status};
use crate::{package, terminal};
use gridwright_judge::Task;
use gridwright_packages::handout;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright class handout --out handout.zip
  gridwright class handout --scoring steps --time-limit 2 --out handout.pdf")]
pub struct Handout {
    /// The folder or .zip to create; a name that ends in .pdf, .html or .md gets the booklet alone
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    terms: TermFlags,
    #[command(flatten)]
    lang: Lang,
}

impl Handout {
    pub fn run(self) -> Outcome {
        let Handout { out, overwrite, terms, lang: Lang { language } } = self;
        let terms = terms.terms(Task::ALL)?;
        match medium_of(&out) {
            Some(medium) => overwrite.write(&out, &handout::booklet(&terms, medium, language)?)?,
            None => {
                package::write_folder_or_zip(&out, handout::folder(&terms, language)?, overwrite)?
            }
        }
        terminal::note(format_args!("wrote {}; give `class score` the same terms", out.display()));
        Ok(Status::Done)
    }
}
