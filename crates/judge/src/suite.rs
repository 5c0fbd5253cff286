//! The tests that `judge` runs and `export` writes: the statement's examples, every family, and
//! those that a coach adds.

use crate::Task;
use crate::terms::Terms;
use gridwright_base::task::{Check, Family, Rubric, SecondPass, Shape};
use gridwright_base::{Error, ErrorKind, Rng, phrase};
use std::collections::HashSet;

/// Of the name of a file, the most that goes into that of an added test.
const MAX_NAME_LETTERS: usize = 40;

/// One test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// As in `sample-1` or `spiral-2`.
    pub name: String,
    /// In exactly the statement's format.
    pub input: String,
    /// The statement's output, if this is one of its examples.
    pub shown: Option<&'static str>,
    /// The index of the first subtask that the test belongs to; 0 if the task has none.
    pub subtask: usize,
    /// The one that `subtask` is an index into.
    rubric: Rubric,
}

impl Case {
    /// Refuses an input outside the statement's limits, and one for a second pass.
    #[doc(hidden)]
    pub fn new(task: Task, name: String, input: &str) -> Result<Case, Error> {
        let input = (task.problem().canonical_input)(input)?;
        if let Some([first, second]) =
            task.problem().second_pass_of(&input).map(SecondPass::name_phrases)
        {
            let message = phrase!(
                "second-pass-input",
                "this input is for {second}, but a test starts with {first}",
                second,
                first
            );
            return Err(Error::new(ErrorKind::Usage, message));
        }
        let rubric = task.problem().rubric;
        Ok(Case { name, subtask: first_fit(rubric, &input), input, shown: None, rubric })
    }

    /// The same test, in its place among other subtasks.
    #[doc(hidden)]
    pub fn under(self, rubric: Rubric) -> Case {
        Case { subtask: first_fit(rubric, &self.input), rubric, ..self }
    }

    /// In place of the task's checker, if the test asks for only a part of the answer.
    #[doc(hidden)]
    pub fn partial_check(&self) -> Option<Check> {
        self.rubric.subtasks().get(self.subtask)?.partial_check
    }

    /// The test with a smaller input, unless that would belong to a later subtask.
    #[doc(hidden)]
    pub fn shrunk_to(&self, input: &str) -> Option<Case> {
        let stays = self.partial_check().is_some() || first_fit(self.rubric, input) <= self.subtask;
        stays.then(|| Case { name: self.name.clone(), input: input.into(), shown: None, ..*self })
    }

    #[doc(hidden)]
    pub fn is_sample(&self) -> bool {
        self.shown.is_some()
    }

    /// A right output.
    #[doc(hidden)]
    pub fn answer(&self, task: Task) -> Result<String, Error> {
        self.shown.map_or_else(|| task.answer(&self.input), |shown| Ok(shown.to_owned()))
    }
}

fn first_fit(rubric: Rubric, input: &str) -> usize {
    rubric.subtasks().iter().take_while(|subtask| !(subtask.fits)(input)).count()
}

/// The whole suite, small tests first, with no input twice.
pub(crate) fn suite(task: Task, terms: &Terms) -> Result<Vec<Case>, Error> {
    let rubric = terms.rubric(task);
    let mut cases = Vec::new();
    for (number, sample) in (1..).zip(task.problem().samples) {
        let case = Case::new(task, format!("sample-{number}"), sample.input)?.under(rubric);
        cases.push(Case { shown: Some(sample.output), ..case });
    }
    let mut draw = Draw { task, rubric, private_seeds: terms.suite_seed.map(Rng::from_seed) };
    for family in task.families() {
        cases.extend(draw.for_every_subtask(family)?);
    }
    for (index, subtask) in rubric.subtasks().iter().enumerate() {
        for family in subtask.families {
            let own = |case: Case| Case { subtask: case.subtask.min(index), ..case };
            cases.extend(draw.numbered(family)?.into_iter().map(own));
        }
    }
    cases.extend((1..).zip(terms.added_to(task)).map(|(number, case)| {
        Case { name: added_name(number, &case.name), ..case.clone() }.under(rubric)
    }));

    let mut inputs = HashSet::new();
    cases.retain(|case| inputs.insert(case.input.clone()));
    put_small_first(task, &mut cases);
    Ok(cases)
}

/// Makes tests from families. Without a private seed, `FAMILY-N` is what
/// `gen --family FAMILY --seed N` prints.
struct Draw {
    task: Task,
    rubric: Rubric,
    private_seeds: Option<Rng>,
}

impl Draw {
    fn numbered(&mut self, family: &Family) -> Result<Vec<Case>, Error> {
        let numbers = 1..=self.task.problem().seeds;
        numbers.map(|it| self.case(family, &it.to_string(), it, Shape::default())).collect()
    }

    /// A family that misses a subtask gets a test such as `FAMILY-50x50`, of that size and seed 1.
    fn for_every_subtask(&mut self, family: &Family) -> Result<Vec<Case>, Error> {
        let mut cases = self.numbered(family)?;
        for (index, subtask) in self.rubric.subtasks().iter().enumerate() {
            if let Some(side) = subtask.side
                && cases.iter().all(|case| case.subtask > index)
            {
                let shape = Shape { rows: Some(side), cols: Some(side) };
                cases.push(self.case(family, &format!("{side}x{side}"), 1, shape)?);
            }
        }
        Ok(cases)
    }

    fn case(
        &mut self,
        family: &Family,
        label: &str,
        public_seed: u64,
        shape: Shape,
    ) -> Result<Case, Error> {
        let seed = self.private_seeds.as_mut().map_or(public_seed, Rng::bits);
        let input = self.task.generate(Some(family.name), seed, shape)?;
        Ok(Case::new(self.task, format!("{}-{label}", family.name), &input)?.under(self.rubric))
    }
}

/// As in `added-2-big-tray`. Packages use it as a file's name, and in YAML.
fn added_name(number: usize, file: &str) -> String {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let stem: String = stem.chars().take(MAX_NAME_LETTERS).collect();
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(format!("added-{number}"), |name, word| name + "-" + word)
}

/// By subtasks, and within each the examples and then the rest by size.
pub fn put_small_first(task: Task, cases: &mut [Case]) {
    cases.sort_by_cached_key(|case| {
        (case.subtask, (!case.is_sample()).then(|| task.problem().shrinking.size(&case.input)))
    });
}
