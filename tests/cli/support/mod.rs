//! Running the binary and looking at what it did.

mod help;
mod server;

pub use help::{Help, every_help};
pub use server::Server;

use std::io::Write;
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridwright");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

/// Runs `gridwright ARGS` with `input` on standard input.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_command(Command::new(BINARY).args(args), input)
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A command that refuses its input may stop reading it.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    Run {
        code: output.status.code().expect("the command was ended by a signal"),
        out: String::from_utf8_lossy(&output.stdout).into(),
        err: String::from_utf8_lossy(&output.stderr).into(),
        bytes: output.stdout,
    }
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    /// Asserts the exit code, an empty standard output, and each phrase on standard error.
    #[track_caller]
    pub fn fails(&self, code: i32, phrases: &[&str]) {
        assert_eq!((self.code, self.out.as_str()), (code, ""), "{}", self.err);
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no {phrase:?} in:\n{}", self.err);
        }
    }
}

/// A clean input in the ways people save and paste it. All must give the clean result.
pub fn pasted(clean: &str) -> Vec<Vec<u8>> {
    let crlf = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    vec![
        crlf.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        crlf.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        crlf.into(),
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        format!("\n\n{}", clean.replace('\n', "\n\n")).into(),
        format!("    {}", clean.replace('\n', " \t\n    ")).into(),
        clean.replace(' ', "\t").into(),
        clean.replace(' ', "\u{a0}").into(),
        clean.to_lowercase().into(),
        clean.to_uppercase().into(),
        format!("Input 1\n\n{clean}").into(),
        [b"R\xe4tsel f\xfcr Gro\xdfe, N\xba 1\n", clean.as_bytes()].concat(),
        format!("Sample Input #2:\n```\n{clean}```\n").into(),
    ]
}

/// A folder that is deleted when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// Returns the file's path.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs `gridwright ARGS` in the folder.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        run_command(Command::new(BINARY).args(args).current_dir(&self.0), input)
    }
}

/// Waits for something that another process is about to do.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..6000).any(|_| holds() || (pause(), false).1), "it never happened");
}
