//! `gridwright slime plan`.

use crate::input::Input;
use crate::report::{Outcome, Status};
use crate::work::{self, Threads};
use crate::{output, terminal};
use gridwright_api::slime::Planned;
use gridwright_base::Language;
use gridwright_base::text::count;
use gridwright_host::interrupt::catch_interrupt;
use gridwright_slime::format::answer_text;
use gridwright_slime::{Plan, Planner};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board; standard input if left out or `-`
    file: Option<PathBuf>,
    /// How long to search, unless the plan is proven shortest sooner. Ctrl-C prints the best so far
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = work::seconds)]
    time: Duration,
    /// Print one JSON document: winnable, actions, length, lower_bound, optimal, reason
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let board = super::read_board(Input::open(self.file.as_deref())?)?;
        let stop = catch_interrupt();
        let bar = terminal::progress("planning", Some(self.time.as_millis() as u64));
        let start = Instant::now();
        let show = |best: &Plan| {
            bar.set_position(start.elapsed().as_millis() as u64);
            bar.set_message(standing(best));
        };
        let planner = Planner::new().time(self.time).threads(self.threads.count());
        let result = planner.stop_on(stop).on_progress(&show).plan(&board);
        bar.finish_and_clear();

        if self.json {
            output::print_json(&Planned::of(&result, Language::ENGLISH))?;
            return Ok(Status::Done);
        }
        output::print(answer_text(result.as_ref().ok().map(Plan::actions)))?;
        match result {
            Ok(plan) if plan.is_optimal() => terminal::note(standing(&plan) + ": optimal"),
            Ok(plan) => {
                let cause = if stop.load(Ordering::Relaxed) { "interrupted, " } else { "" };
                terminal::note(format_args!("{}: {cause}not proven optimal", standing(&plan)));
            }
            Err(obstacle) => terminal::note(obstacle),
        }
        Ok(Status::Done)
    }
}

fn standing(plan: &Plan) -> String {
    format!("{}, lower bound {}", count(plan.actions().len(), "action"), plan.lower_bound())
}
