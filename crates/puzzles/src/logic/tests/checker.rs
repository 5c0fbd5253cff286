//! Verifies a step from its JSON alone. It knows no technique and no solution.

use serde_json::Value;
use std::collections::BTreeSet;

/// Row, column and digit, from 1.
pub type Mark = [u64; 3];

pub fn mark(json: &Value) -> Mark {
    ["row", "col", "digit"].map(|key| json[key].as_u64().unwrap())
}

pub fn marks(json: &Value) -> Vec<Mark> {
    json.as_array().unwrap().iter().map(mark).collect()
}

/// The four rules that a mark takes part in.
fn rules([row, col, digit]: Mark) -> [Mark; 4] {
    [[0, row, col], [1, row, digit], [2, col, digit], [3, (row - 1) / 3 * 3 + (col - 1) / 3, digit]]
}

pub fn clash(one: Mark, other: Mark) -> bool {
    one != other && rules(one).iter().zip(rules(other)).any(|(a, b)| *a == b)
}

/// Whether one mark of each list can be chosen so that no two clash.
fn is_possible(mut lists: Vec<Vec<Mark>>) -> bool {
    lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
    let Some(shortest) = lists.pop() else { return true };
    shortest.iter().any(|&chosen| {
        let thin =
            |list: &Vec<Mark>| list.iter().copied().filter(|&it| !clash(it, chosen)).collect();
        is_possible(lists.iter().map(thin).collect())
    })
}

/// The true and the false marks that one chain reaches from its start.
fn follow(
    start: Mark,
    links: &[&Value],
    inner_steps: &[&Value],
    premises: &[Vec<Mark>],
) -> (BTreeSet<Mark>, BTreeSet<Mark>) {
    let mut true_ones = BTreeSet::from([start]);
    let mut false_ones = BTreeSet::new();
    loop {
        let known = true_ones.len() + false_ones.len();
        for link in links {
            let to = mark(&link["to"]);
            let is_last = |list: &Vec<Mark>| {
                list.contains(&to) && list.iter().all(|it| *it == to || false_ones.contains(it))
            };
            if link["makes_true"] == true && premises.iter().any(is_last) {
                true_ones.insert(to);
            } else if link["makes_true"] == false && true_ones.contains(&mark(&link["from"])) {
                false_ones.insert(to);
            }
        }
        for inner in inner_steps {
            if marks(&inner["given"]).iter().all(|it| false_ones.contains(it)) {
                false_ones.extend(marks(&inner["removed"]));
            }
        }
        if true_ones.len() + false_ones.len() == known {
            return (true_ones, false_ones);
        }
    }
}

/// The candidates of the blanks.
#[derive(Clone)]
pub struct Pencil(pub BTreeSet<Mark>);

impl Pencil {
    pub fn new(cells: &[u8; 81]) -> Pencil {
        let mut pencil =
            Pencil((0..729).map(|at| [at / 81 + 1, at / 9 % 9 + 1, at % 9 + 1]).collect());
        for (at, &digit) in (0..).zip(cells).filter(|(_, digit)| **digit != 0) {
            pencil.write([at / 9 + 1, at % 9 + 1, digit.into()]);
        }
        pencil
    }

    fn write(&mut self, mark: Mark) {
        self.0.retain(|&other| other != mark && !clash(other, mark));
    }

    pub fn under(&self, rule: Mark) -> Vec<Mark> {
        self.0.iter().copied().filter(|&it| rules(it).contains(&rule)).collect()
    }

    /// The other candidates of the rules in which `mark` is one of two.
    pub fn partners(&self, mark: Mark) -> Vec<Mark> {
        let pairs = rules(mark).map(|rule| self.under(rule)).into_iter().filter(|it| it.len() == 2);
        pairs.flatten().filter(|&other| other != mark).collect()
    }

    /// Panics unless the step follows from its premises, and those from these marks.
    pub fn check(&self, step: &Value) {
        let shown = (0..81).flat_map(|at| {
            let digits = step["candidates"][at as usize].as_str().unwrap().bytes();
            digits.map(move |digit| [at / 9 + 1, at % 9 + 1, u64::from(digit - b'0')])
        });
        assert_eq!(shown.collect::<BTreeSet<_>>(), self.0);
        let is_unique = step["text"].as_str().unwrap().contains("is unique");
        assert_eq!(step["assumes_uniqueness"], is_unique);
        assert_eq!(marks(&step["deadly_pattern"]).is_empty(), !is_unique);
        self.check_argument(step);
    }

    /// The part of that which an inner step has too.
    fn check_argument(&self, step: &Value) {
        let listed = |key| step.get(key).map(marks).unwrap_or_default();
        let mut premises: Vec<_> = step["premises"].as_array().unwrap().iter().map(marks).collect();
        for premise in &premises {
            assert!(rules(premise[0]).iter().any(|&rule| self.under(rule) == *premise), "{step}");
        }
        for link in step["links"].as_array().unwrap() {
            let from = mark(&link["from"]);
            let to = mark(&link["to"]);
            let is_premise = premises.iter().any(|it| it.contains(&from) && it.contains(&to));
            assert!(clash(from, to) && (is_premise || link["makes_true"] == false), "{step}");
        }

        self.check_outline(step, &premises);

        let pattern = listed("deadly_pattern");
        if !pattern.is_empty() {
            for rule in pattern.iter().flat_map(|&it| rules(it)) {
                assert_eq!(
                    pattern.iter().filter(|&&it| rules(it).contains(&rule)).count(),
                    2,
                    "{step}"
                );
            }
            let in_its_cells = pattern.iter().flat_map(|&it| self.under(rules(it)[0]));
            premises.push(in_its_cells.filter(|it| !pattern.contains(it)).collect());
        }
        if step["technique"] == "trial" {
            let all: BTreeSet<_> = self.0.iter().flat_map(|&it| rules(it)).collect();
            premises.extend(all.into_iter().map(|rule| self.under(rule)));
        }

        let placed = listed("placed");
        let removed = listed("removed");
        assert!(placed.is_empty() != removed.is_empty(), "{step}");
        assert!(placed.iter().chain(&removed).all(|it| self.0.contains(it)), "{step}");
        // Under an assumption that is false, an inner step's premises may have no choice at all.
        assert!(step.get("given").is_some() || is_possible(premises.clone()), "{step}");
        for victim in removed {
            assert!(!is_possible([&premises[..], &[vec![victim]]].concat()), "{step}");
        }
        for digit in placed {
            premises.iter_mut().for_each(|list| list.retain(|&it| it != digit));
            assert!(!is_possible(premises.clone()), "{step}");
        }
    }

    /// Panics unless each chain of a nested step gets from its assumption to its end by its links
    /// and inner steps alone.
    fn check_outline(&self, step: &Value, premises: &[Vec<Mark>]) {
        let assumed = marks(&step["assumed"]);
        let inner_steps = step["inner_steps"].as_array().unwrap();
        let is_nested = ["nested-forcing-chains", "dynamic-forcing-chains-plus"]
            .contains(&step["technique"].as_str().unwrap());
        assert!(assumed.is_empty() != is_nested && (is_nested || inner_steps.is_empty()), "{step}");
        for inner in inner_steps {
            let given = marks(&inner["given"]);
            Pencil(self.0.iter().copied().filter(|it| !given.contains(it)).collect())
                .check_argument(inner);
        }
        for (chain, &start) in assumed.iter().enumerate() {
            let own = |key: &str| {
                step[key]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|it| it["chain"] == chain)
                    .collect::<Vec<_>>()
            };
            let (true_ones, false_ones) =
                follow(start, &own("links"), &own("inner_steps"), premises);
            let victims = marks(&step["removed"]);
            if assumed.len() == 1 {
                assert!(victims == assumed && !true_ones.is_disjoint(&false_ones), "{step}");
            } else {
                assert!(premises.contains(&assumed), "{step}");
                assert!(victims.iter().all(|it| false_ones.contains(it)), "{step}");
            }
        }
    }

    pub fn check_and_take(&mut self, step: &Value) {
        self.check(step);
        marks(&step["placed"]).into_iter().for_each(|it| self.write(it));
        marks(&step["removed"]).iter().for_each(|it| assert!(self.0.remove(it)));
    }
}
