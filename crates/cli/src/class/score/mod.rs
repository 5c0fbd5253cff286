//! `gridwright class score`: a folder of submissions to a table of everyone.

mod cache;
mod feedback;
mod folder;
mod html;
mod marking;
mod names;
mod pupil;
mod results;
mod scoreboard;
mod table;
mod tools;

use crate::choices::Lang;
use crate::contest_terms::TermFlags;
use crate::report::{Outcome, Status};
use crate::{judge, output, terminal, work};
use cache::Cache;
use folder::Class;
use gridwright_api::class::{Standings, TaskResult};
use gridwright_api::judging::Judged;
use gridwright_base::parallel::in_window;
use gridwright_base::text::count;
use gridwright_base::{Error, ErrorKind};
use gridwright_host::interrupt;
use gridwright_host::process::{self, sandbox};
use gridwright_judge::Task;
use marking::Marker;
use pupil::Entry;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;
use tools::Tools;

/// How often the progress bar is drawn while nothing happens.
const TICK: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright class score submissions --out results
  gridwright class score submissions --scoring steps --suite-seed 4711 --json")]
pub struct Score {
    /// The submissions, as DIR/NAME/TASK.ext or DIR/NAME_TASK.ext
    dir: PathBuf,
    /// Also write a scoreboard, a CSV file and each pupil's feedback, or renew them
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Print the table as JSON
    #[arg(long)]
    json: bool,
    /// Judge also the submissions that have not changed since an earlier run
    #[arg(long)]
    rejudge: bool,
    /// Use no sandbox: the submissions run with all your rights
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    threads: work::Threads,
    #[command(flatten)]
    terms: TermFlags,
    #[command(flatten)]
    lang: Lang,
}

impl Score {
    pub fn run(self) -> Outcome {
        self.out.as_deref().map(results::check).transpose()?;
        let terms = self.terms.terms(Task::ALL)?;
        let class = Class::read(&self.dir)?;
        let tools = Tools::new(self.private_folders()?);
        class.remarks.iter().for_each(terminal::note);
        interrupt::survive_writing();
        process::catch_quit();
        judge::warn_of_small_stack(terms.limits());

        let marker = Marker::new(&terms, tools, Cache::open(self.rejudge), self.lang.language)?;
        let mut outcomes = self.mark_all(&class, &marker)?.into_iter();
        let contestants = class.pupils.iter().map(|pupil| {
            let results = pupil.entries.iter().zip(outcomes.by_ref()).map(|(entry, outcome)| {
                (entry.task, TaskResult::new(entry.file.clone(), entry.rivals.clone(), outcome))
            });
            (pupil.name.clone(), results.collect())
        });
        let standings = Standings::new(contestants, class.remarks.clone(), !self.unconfined);

        output::unless_closed(match self.json {
            true => output::print_json(&standings),
            false => write!(anstream::stdout(), "{}", table::text(&standings)).map_err(Error::from),
        })?;
        table::close_calls(&standings).iter().for_each(terminal::note);
        match &self.out {
            Some(out) => results::write(out, &standings, &terms, self.lang.language)?,
            None if self.json => {}
            None => terminal::note("--out FOLDER writes a scoreboard, a CSV file and feedback"),
        }
        refuse_if_incomplete(&standings)?;
        Ok(Status::Done)
    }

    /// What the sandbox must hide even if it lies among installed software. `None` for no sandbox.
    fn private_folders(&self) -> Result<Option<Vec<PathBuf>>, Error> {
        if self.unconfined {
            terminal::note("there is no sandbox: the submissions run with all your rights");
            return Ok(None);
        }
        sandbox::probe().map_err(|cause| {
            Error::new(ErrorKind::Usage, format!("the submissions cannot be confined: {cause}"))
                .with_help("if you trust every one of them with your files, pass --unconfined")
        })?;
        let named = [Some(self.dir.clone()), self.out.clone(), self.terms.add_tests.clone()];
        let implied = [Some(".".into()), std::env::home_dir(), cache::folder()];
        Ok(Some(named.into_iter().chain(implied).flatten().collect()))
    }

    /// For each entry in turn, its report or why it could not be judged.
    fn mark_all(
        &self,
        class: &Class,
        marker: &Marker<'_>,
    ) -> Result<Vec<Result<Judged, Error>>, Error> {
        let entries: Vec<&Entry> = class.pupils.iter().flat_map(|pupil| &pupil.entries).collect();
        let progress = terminal::progress("judging", Some(entries.len() as u64));
        progress.enable_steady_tick(TICK);
        let work = |entry: &&Entry| {
            progress.set_message(terminal::printable(&entry.file));
            let outcome = marker.mark(entry);
            progress.inc(1);
            outcome
        };
        let mut outcomes = Vec::new();
        // With all in the window, a slow submission holds up no other.
        in_window(self.threads.count(), entries.len(), entries.iter(), work, |outcome| {
            outcomes.push(outcome);
            interrupt::stop_if_interrupted()
        })?;
        drop(progress);
        let unchanged = marker.cache.hits();
        let judged = outcomes.iter().flatten().count() - unchanged;
        terminal::note(format_args!(
            "{} judged, {unchanged} unchanged",
            count(judged, "submission")
        ));
        Ok(outcomes)
    }
}

/// A verdict is no failure, but a table with gaps that are no pupil's fault must not pass for done.
fn refuse_if_incomplete(standings: &Standings) -> Result<(), Error> {
    let results = standings.contestants.iter().flat_map(|it| it.tasks.values());
    let mut causes: Vec<&str> = results.filter_map(|it| it.not_judged.as_deref()).collect();
    let submissions = count(causes.len(), "submission");
    causes.sort();
    causes.dedup();
    if causes.is_empty() {
        return Ok(());
    }
    let message = format!("{submissions} could not be judged: {}", causes.join("; "));
    Err(Error::new(ErrorKind::Io, message)
        .with_help("mend that and run this again; what has been judged is remembered"))
}
