//! What a failed run printed, beside what was wanted and whatever else its task has to show.

use super::excerpt::{Focus, panel};
use crate::slime::sheet;
use gridwright_api::judging::Panel;
use gridwright_api::wanted::Wanted;
use gridwright_base::{Error, Language, phrase};
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::trial::{Trial, Verdict};
use gridwright_sandwich::Tray;
use gridwright_slime::Replay;

const GRID_ROWS: usize = 9;
/// Of more grids than this, only that of the wrong word is shown.
const SHOWN_GRIDS: usize = 3;

pub struct Exhibits {
    pub panels: Vec<Panel>,
    /// The command that explains more: what comes before the input's file, and what after.
    command: Option<(&'static str, String)>,
    language: Language,
}

impl Exhibits {
    pub fn of(
        task: Task,
        case: &Case,
        trial: &Trial,
        language: Language,
    ) -> Result<Exhibits, Error> {
        let output = trial.printed.last().map_or("", String::as_str);
        let focus = trial.place.map(|at| Focus { line: at.line, column: at.column });
        let wanted = Wanted::of(task, case, trial)?;
        let panels = vec![
            panel(phrase!("panel-printed", "printed"), output, focus, language),
            wanted_panel(&wanted, language),
        ];
        let mut exhibits = Exhibits { panels, command: None, language };
        match (task, &trial.printed[..], wanted.first_missed) {
            (Task::Sudoku, [grids, _], missed) => exhibits.add_grids(grids, missed.unwrap_or(0)),
            (Task::Sandwich, _, Some(missed)) if trial.verdict == Verdict::WrongAnswer => {
                exhibits.point_at_cell(case, missed)?;
            }
            _ => {}
        }
        let has_wrong_plan =
            trial.verdict == Verdict::WrongAnswer && case.partial_check().is_none();
        if task == Task::Slime && has_wrong_plan {
            exhibits.add_board(case, output)?;
        }
        Ok(exhibits)
    }

    pub fn explaining_command(&self, file: &str) -> Option<String> {
        let (before, after) = self.command.as_ref()?;
        let flag = match self.language == Language::ENGLISH {
            true => String::new(),
            false => format!(" --lang {}", self.language),
        };
        Some(format!("{before} {}{after}{flag}", shlex::try_quote(file).ok()?))
    }

    /// Those between the two runs. `wrong` is the index of the first word that did not come back.
    fn add_grids(&mut self, grids: &str, wrong: usize) {
        let rows: Vec<&str> = grids.split_ascii_whitespace().collect();
        let is_few = rows.len() <= SHOWN_GRIDS * GRID_ROWS;
        let shown =
            rows.chunks(GRID_ROWS).enumerate().filter(|&(index, _)| is_few || index == wrong);
        let between: Vec<_> = shown
            .map(|(index, grid)| {
                panel(
                    phrase!("panel-between", "grid {number} in between", number = index + 1),
                    &grid.join("\n"),
                    None,
                    self.language,
                )
            })
            .collect();
        self.panels.splice(..0, between);
    }

    fn point_at_cell(&mut self, case: &Case, index: usize) -> Result<(), Error> {
        let columns = case.input.parse::<Tray>()?.cols();
        let cell = format!(" --cell {},{}", index / columns + 1, index % columns + 1);
        self.command = Some(("gridwright sandwich explain", cell));
        Ok(())
    }

    /// The board at the illegal step, or where the plan ends.
    fn add_board(&mut self, case: &Case, output: &str) -> Result<(), Error> {
        let replay = Replay::new(&case.input.parse()?, output);
        let (Err(_), [_, earlier @ .., last]) = (replay.verdict(), replay.frames()) else {
            return Ok(());
        };
        let step = earlier.len() + 1;
        let title = match last.effect() {
            Some(_) => phrase!("panel-board-after", "the board after step {step}", step),
            None => phrase!("panel-board-at", "the board at step {step}", step),
        };
        let plain =
            |line: &String| anstream::adapter::strip_str(line).to_string().trim_end().into();
        let lines = sheet::lines(step, last, self.language).iter().map(plain).collect();
        self.panels.push(Panel { title: self.language.say(title), lines, marked: None });
        let output = self.language.say(phrase!("your-output", "YOUR-OUTPUT"));
        self.command = Some(("gridwright slime replay", format!(" {output}")));
        Ok(())
    }
}

fn wanted_panel(wanted: &Wanted, language: Language) -> Panel {
    let title = if wanted.is_only_answer {
        phrase!("panel-wanted", "wanted")
    } else {
        phrase!("panel-one-answer", "one right answer")
    };
    let focus = wanted.first_missed.and_then(|index| word_places(&wanted.text).nth(index));
    panel(title, &wanted.text, focus, language)
}

/// Where the words start, in a text that has single spaces.
fn word_places(text: &str) -> impl Iterator<Item = Focus> {
    (1..).zip(text.lines()).flat_map(|(line, words)| {
        words.split(' ').scan(1, move |column, word| {
            let place = Focus { line, column: *column };
            *column += word.len() + 1;
            Some(place)
        })
    })
}
