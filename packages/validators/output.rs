/// An ICPC output validator: `run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT` exits 42 for a right
/// output, 43 for a wrong one, and otherwise only if the test itself is at fault.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<std::path::PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [input, answer, feedback, ..] = &arguments[..] else {
        return Err("usage: run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT".into());
    };
    let (input, answer) = (std::fs::read_to_string(input)?, std::fs::read_to_string(answer)?);
    let mut output = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut output)?;
    let (message, status) = match validate(&input, &answer, &String::from_utf8_lossy(&output)) {
        Ok((accepted, next_input)) => {
            if let Some(next_input) = next_input {
                std::fs::write(feedback.join("nextpass.in"), next_input)?;
            }
            (accepted.summary, 42)
        }
        Err(error) if error.kind() == error::ErrorKind::WrongAnswer => (error.to_string(), 43),
        Err(error) => return Err(error.to_string().into()),
    };
    std::fs::write(feedback.join("judgemessage.txt"), message + "\n")?;
    std::process::exit(status)
}
