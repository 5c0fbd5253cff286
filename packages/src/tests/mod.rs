mod terms;
mod toolchain;

use super::*;
use crate::material::material;
use gridwright_base::Language;
use gridwright_base::choice::Choice;
use std::collections::BTreeMap;

fn package(task: Task, format: Format, subtasks: bool) -> Option<BTreeMap<String, String>> {
    package_with(task, format, Options { subtasks, ..Options::default() })
}

fn package_with(task: Task, format: Format, options: Options) -> Option<BTreeMap<String, String>> {
    let build: Build = |_| Ok(b"built".to_vec());
    let options = Options { zipped: true, build: Some(build), ..options };
    let Ok(Export::Folder(files)) = export(task, format, &options) else { return None };
    let count = files.len();
    let text = |file: File| (file.path, String::from_utf8_lossy(&file.bytes).into_owned());
    Some(files.into_iter().map(text).collect()).filter(|it: &BTreeMap<_, _>| it.len() == count)
}

#[test]
fn every_package_has_its_contents_and_accepts_no_echo() {
    let mut packages = 0;
    for (task, &format) in
        Task::ALL.iter().flat_map(|task| Format::ALL.iter().map(move |it| (*task, it)))
    {
        let Some(files) = package(task, format, false) else { continue };
        packages += 1;
        let has = |part: &str, ending: &str| {
            files.keys().any(|it| it.contains(part) && it.ends_with(ending))
        };
        assert!(
            has("/accepted/", ".cpp") && has("/accepted/", ".py") && has("/wrong_answer/", ".cpp")
        );
        assert!(has("/time_limit_exceeded/", ".cpp") || has("/partially_accepted/", ".cpp"));
        assert!(has("", ".pdf") && has("editorial", ".html") && has("valid", ".cpp"));
        assert_eq!(has("", ".rs"), format == Format::Oj);
        assert_eq!(files["README.md"].contains("JOI"), task.problem().name == "sandwich");
        assert!(files.values().all(|text| !text.contains("source: Gridwright")));

        let is_answer = |path: &str| {
            path.starts_with("output/") || path.ends_with(".ans") || path.ends_with(".out")
        };
        let answers = files.iter().filter(|(path, _)| is_answer(path));
        let inputs: Vec<_> = files
            .iter()
            .filter(|(path, _)| path.starts_with("input/") || path.ends_with(".in"))
            .collect();
        assert!(inputs.len() > 20 && answers.clone().count() == inputs.len());
        for (_, answer) in answers {
            assert!(
                inputs
                    .iter()
                    .all(|(_, input)| !input.split_whitespace().eq(answer.split_whitespace()))
            );
        }
    }
    assert_eq!(packages, 19);
}

#[test]
fn hydro_gets_no_more_time_or_files_than_it_allows() {
    for &task in Task::ALL {
        let files = package(task, Format::Hydro, false).unwrap();
        let mut time = 0;
        let mut total = 0;
        for line in files["testdata/config.yaml"].lines().map(str::trim) {
            if let Some(limit) = line.strip_prefix("time: ") {
                time = limit.trim_end_matches("ms").parse().unwrap();
            }
            total += if line.contains("input:") { time } else { 0 };
        }
        assert!((50_000..=60_000).contains(&total), "{task}: {total}");
        let is_uploaded =
            |path: &&String| path.starts_with("testdata/") || path.starts_with("additional_file/");
        assert!(files.keys().filter(is_uploaded).count() <= 100, "{task}");
    }
}

#[test]
fn icpc_packages_score_only_when_asked() {
    let sandwich = Task::Sandwich;
    for format in Format::ALL.iter().copied().filter(|it| it.is_icpc()) {
        let [plain, scored] = [false, true].map(|asked| package(sandwich, format, asked).unwrap());
        assert!(
            plain["problem.yaml"].contains("pass-fail")
                && scored["problem.yaml"].contains("scoring")
        );
        assert!(
            plain["problem.html"].contains("no partial points")
                && !scored["problem.html"].contains("no partial")
        );
        let small =
            scored.iter().filter(|(path, _)| path.contains("group1/") && path.ends_with(".in"));
        let sides = small
            .flat_map(|(_, text)| text.split_whitespace().take(2))
            .map(|it| it.parse().unwrap());
        assert_eq!(sides.max(), Some(50));
    }
}

#[test]
fn documents_show_every_figure_and_link_to_nothing_outside() {
    for &task in Task::ALL {
        let statement =
            statement::statement(&Edition::new(task, &Terms::default(), Language::ENGLISH), true)
                .unwrap();
        assert_eq!(statement.markdown.matches("## Example").count(), task.problem().samples.len());
        let editorial = editorial::editorial(task, Language::ENGLISH);
        for figure in material(task).figures {
            assert!(
                statement.markdown.contains(figure.name)
                    || editorial.markdown.contains(figure.name)
            );
        }
        let links_to_method = editorial.html().unwrap().contains("href=\"#method\"");
        assert_eq!(links_to_method, material(task).method.is_some());
        for page in [statement.html().unwrap(), editorial.html().unwrap()] {
            assert!(page.split(" href=\"").skip(1).all(|rest| rest.starts_with("#method")));
            assert!(page.split(" src=\"").skip(1).all(|rest| rest.starts_with("data:image/svg")));
        }
    }
}

#[test]
fn an_editorial_shows_nothing_unasked() {
    for &task in Task::ALL {
        let mut depth = 0;
        let mut open = String::new();
        for line in editorial::editorial(task, Language::ENGLISH).markdown.lines() {
            depth += line.matches("<details").count();
            open += if depth == 0 { line } else { "" };
            depth -= line.matches("</details>").count();
        }
        assert!(depth == 0 && open.len() < 300 && !open.contains("observation"), "{open}");
    }
}

#[test]
fn a_judge_that_shows_several_statements_gets_them_all_with_their_pictures() {
    let language = gridwright_languages::language("de").unwrap();
    let german = |format| {
        package_with(Task::Slime, format, Options { language, ..Options::default() }).unwrap()
    };
    let cms = german(Format::Cms);
    assert!(cms["task.yaml"].contains("title: Schleimschach\nprimary_language: de\n"));
    assert_eq!(cms["statement/german.pdf"], cms["statement/statement.pdf"]);
    assert!(
        cms["statement/german.pdf"].contains("/Lang (de)")
            && cms["statement/english.pdf"].contains("/Lang (en)")
    );
    let hydro = german(Format::Hydro);
    assert!(
        hydro["problem_en.md"].starts_with("# Slime Chess") && !hydro.contains_key("problem.md")
    );
    assert!(hydro["problem_de.md"].contains("file://slime-split-de.png"));
    assert_ne!(
        hydro["additional_file/slime-split-de.png"],
        hydro["additional_file/slime-split.png"]
    );
    let icpc = german(Format::Icpc2025);
    assert!(icpc["problem.yaml"].contains("name:\n  en: Slime Chess\n  de: Schleimschach\n"));
    assert!(
        icpc["statement/problem.de.tex"].contains("{slime-split-de.png}")
            && icpc.contains_key("statement/problem.en.tex")
    );
    assert!(icpc["problem.html"].contains("<html lang=\"de\">"));
}

#[test]
fn every_step_has_a_solution() {
    for &task in Task::ALL {
        for step in 1..=task.problem().steps.len() {
            let solution = solutions::chosen(task, ".cpp", Some(&format!("step-{step}"))).unwrap();
            assert_eq!(solution.steps, step);
        }
    }
}

#[test]
fn solutions_are_short_enough_to_read() {
    for solution in Task::ALL.iter().flat_map(|&task| material(task).solutions) {
        assert!(solution.text.lines().count() <= 400, "{}", solution.file);
        assert!(solution.text.lines().all(|line| line.len() <= 100), "{}", solution.file);
    }
}
