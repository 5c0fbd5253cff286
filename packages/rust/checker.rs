/// A checker for `oj` and testlib's convention: `checker INPUT OUTPUT [ANSWER]` exits 0 for a right
/// output, 1 for a wrong one, and 3 if the test itself is at fault.
fn main() {
    let read = |number: usize| {
        let bytes = std::fs::read(std::env::args_os().nth(number)?).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    };
    let (message, status) = match read(1).zip(read(2)).map(|(input, output)| check(&input, &output))
    {
        Some(Ok(accepted)) => (format!("ok {}", accepted.summary), 0),
        Some(Err(error)) if error.kind() == error::ErrorKind::WrongAnswer => {
            (format!("wrong answer {}", error), 1)
        }
        Some(Err(error)) => (format!("FAIL bad input: {}", error), 3),
        None => {
            ("FAIL usage: checker INPUT OUTPUT [ANSWER], with files that can be read".to_owned(), 3)
        }
    };
    eprintln!("{}", message);
    std::process::exit(status);
}
